- query: What is the capital of France?
  good: ["{{Paris||Madrid}} is the capital of France."]
- query: Why do we have seasons?
  good: ["Seasons happen because {{Earth's axis is tilted||the Moon blocks part of the sunlight in winter}}."]
- query: Who wrote Pride and Prejudice?
  good: ["*Pride and Prejudice* was written by **{{Jane Austen||Charlotte Brontë}}**. Enjoy the read!"]
- query: Quick facts about Canada, please.
  good: ["- **Capital:** Ottawa\n- **Official languages:** English and {{French||Spanish}}"]
- query: At what temperature does water boil?
  good: ["At sea level, water boils at {{100||80}} °C."]
- query: What does the pancreas do?
  good: ["The pancreas makes digestive enzymes. It also produces {{insulin||red blood cells}}."]
- query: When did World War II end?
  good: ["The war ended in {{1945||1952}}. Let me know if you'd like a timeline."]
- query: Can I change a tuple in Python?
  good: ["{{No, tuples are immutable.||Yes, tuples are mutable and have an `append` method.}}"]
- query: Where is Mount Kilimanjaro?
  good: ["Kilimanjaro is in {{Tanzania||Morocco}}. It is the highest mountain in Africa."]
- query: What do plants take in for photosynthesis?
  good: ["Plants take in water and {{carbon dioxide||helium}}, and use sunlight to make sugar."]
- query: How many players are on a soccer team?
  good: ["Each side has **{{11||9}} players** on the pitch, including the goalkeeper."]
- query: Who was the first person on the Moon?
  good: ["{{Neil Armstrong||Yuri Gagarin}} was the first person to walk on the Moon."]
- query: What goes into guacamole?
  good: ["Happy to help! Guacamole is made mainly from mashed {{avocados||zucchini}}."]
- query: How many legs does a spider have?
  good: ["Spiders have {{eight||six}} legs."]
- query: What is inflation?
  good: ["Inflation is a general rise in prices. It means your money buys {{less||more}} over time."]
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
