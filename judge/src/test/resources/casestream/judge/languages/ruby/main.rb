require 'set'
require_relative 'part'
mode, kept = gets, []
raise 'planted' if mode == 'c'
nil while mode == 's'
kept << Array.new(1 << 17, 1) while mode == 'h'
400.times { Array.new(1 << 17, 1) } if mode == 'g'
puts "#{down(mode == 'e' ? -1 : 200000)} é"
