accepted:
  score: 100
wrong_answer/product.py:
  score: 30
time_limit_exceeded/every_minute.py:
  score: 20
  secret/1-small:
    permitted: [AC]
