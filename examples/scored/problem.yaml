problem_format_version: 2025-09
type: scoring
name: Two Buses
uuid: ad0392ea-7186-486e-8dfa-8ac9c5d8aaec
limits:
  time_limit: 0.5
  time_resolution: 0.5
  memory: 256
