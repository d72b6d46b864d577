input_validator_args: ["100000000000"]
