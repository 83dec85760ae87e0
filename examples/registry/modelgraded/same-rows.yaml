same-rows:
  prompt: |-
    Two SQL queries were written for one task. The reference is right.

    <task>
    {input}
    </task>
    <reference>
    {ideal}
    </reference>
    <candidate>
    {completion}
    </candidate>

    The candidate is Correct if it runs, and gives the reference's rows on any data that fits the
    schema. Aliases, layout and the order of columns do not count, nor does the order of rows
    unless the task asks for one. Otherwise it is Incorrect.
  choice_strings: [Correct, Incorrect]
  choice_scores: {Correct: 1, Incorrect: 0}
  input_outputs: {input: completion}
