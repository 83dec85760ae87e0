library-sql:
  id: library-sql.dev.v0
  description: Turn a librarian's question into SQLite. A model grades the query.
library-sql.dev.v0:
  class: evals.elsuite.modelgraded.classify:ModelBasedClassify
  args:
    samples_jsonl: library-sql/samples.jsonl
    modelgraded_spec: same-rows
    eval_type: cot_classify
