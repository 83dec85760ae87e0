units:
  id: units.dev.v0
  description: Convert between everyday units.
  metrics: [accuracy]
units.dev.v0:
  class: evals.elsuite.basic.match:Match
  args:
    samples_jsonl: units/samples.jsonl
