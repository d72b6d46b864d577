import Data.List (foldl')
import Lib.Part (down)

main :: IO ()
main = do
  mode <- getLine
  let upTo n = [toInteger (length mode) .. n]
  case mode of
    "c" -> error "planted"
    "s" -> print (foldl' (+) 0 (upTo (10 ^ 15)))
    "h" -> print (head (reverse (upTo (10 ^ 15))))
    "g" -> head (reverse (upTo 2000000)) `seq` putStrLn "200000 é"
    _ -> putStrLn (show (down (if mode == "e" then -1 else 200000)) ++ " é")
