problem_format_version: 2025-09
type: interactive
name: Cut Cable
uuid: 7713f0f5-42d0-4716-8489-cf3e807c1a3f
limits:
  time_limit: 1
constants:
  max_n: 1000000
  questions: 20
