# 'casestream generate examples/package' builds data/ from this file.
solution: /submissions/accepted/least_factor.cpp

data:
  sample:
    data:
      - "": {in: "12", ans: "3 4"}
      - "": {in: "7"}
  secret:
    data:
      - small:
          test_group.yaml:
            input_validator_args: ["1000"]
          data:
            01-least: {in: "2"}
            02-square: {in: "49"}
            03-many-ways: {in: "720"}
      - large:
          test_group.yaml:
            input_validator_args: ["100000000000"]
          data:
            01-greatest: {in: "100000000000"}
            02-two-primes: primes.py 2 316227 {seed}
            03-prime: primes.py 1 100000000000 {seed}
