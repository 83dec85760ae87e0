examples:
  evals: [units, library-sql]
