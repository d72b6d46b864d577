problem_format_version: 2025-09
name: Split in Two
uuid: 0cad5541-507d-4caf-b080-22f440cd799a
limits:
  time_limit: 1
  memory: 256
