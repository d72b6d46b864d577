wrong_answer/one_by_one.py:
  message: more than 20 questions
