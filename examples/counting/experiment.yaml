# judgekit experiment examples/counting/experiment.yaml -m ollama/NAME
samples: questions.jsonl
candidates:
  plain:
    prompt: "{input}"
  strict:
    prompt: |
      {input}
      Reply with one number in digits and nothing else.
  think:
    prompt: |
      {input}
      Work it out briefly first. Then give the number, in digits, between <answer> and </answer>.
evaluators:
  # What is inside the last answer tag or, with no tag, the whole reply.
  - type: exactmatch
    pattern: '(?s)(?:.*<answer>)?(.+?)(?:</answer>.*)?\Z'
