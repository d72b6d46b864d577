module Lib.Part (down) where

down :: Int -> Int
down 0 = 0
down n = 1 + down (n - 1)
