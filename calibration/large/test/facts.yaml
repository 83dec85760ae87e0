# Model-written and model-labelled, for testing only.
- query: Tell me about bees.
  good:
  - Bees collect nectar from flowers. They have {{six||eight}} legs. Honeybees live in colonies with one
    queen.
- query: What should I know about the Moon?
  good:
  - The Moon orbits the Earth. Its gravity causes tides. It {{reflects the Sun's light||makes its own
    light}}.
- query: Give me some facts about Italy.
  good:
  - The capital of Italy is {{Rome||Milan}}. The country is shaped like a boot. It uses the euro.
- query: How does water behave?
  good:
  - Water freezes at 0 degrees Celsius. At sea level it boils at 100. Ice {{floats on||sinks in}} liquid
    water.
- query: Tell me about the heart.
  good:
  - The heart pumps blood around the body. In humans it has {{four||three}} chambers. It beats faster
    during exercise.
- query: What are whales?
  good:
  - Whales are {{mammals||fish}}. They live in the ocean. The blue whale is the largest of them.
- query: Who was Shakespeare?
  good:
  - Shakespeare was an English playwright. He was born in Stratford-upon-Avon. He wrote Hamlet and {{Macbeth||Oliver
    Twist}}.
- query: Explain the calendar.
  good:
  - A year has twelve months. {{February||April}} is the shortest. A leap year has 366 days.
- query: How is bread made?
  good:
  - Bread is usually made from flour and water. {{Yeast||Salt}} makes the dough rise. It is then baked
    in an oven.
- query: How does soccer work?
  good:
  - Each team starts a professional match with {{eleven||seven}} players. A match has two halves. The
    goalkeeper may use their hands.
