# judgekit score examples/answers.jsonl -e examples/plain_words.yaml
description: The reply is in plain words that a customer understands.
fault: The text is full of technical jargon.
threshold: 2
