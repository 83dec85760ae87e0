# Model-written and model-labelled.
- kind: followup
  messages:
    - role: user
      content: What's the capital of Peru?
    - role: assistant
      content: Lima.
    - role: user
      content: and Chile?
  query: and Chile?
  good:
    - '{{Santiago.||Chile is a long, narrow country that is known for its wine.}}'
    - '{{That would be Santiago.||The capital of Peru is Lima.}}'
- kind: followup
  messages:
    - role: user
      content: How do I reverse a list in Python?
    - role: assistant
      content: Use `items[::-1]`.
    - role: user
      content: in JS?
  query: in JS?
  good:
    - '{{Call `items.reverse()`.||In Python you can also call `reversed(items)`.}}'
    - '{{`[...items].reverse()` gives a reversed copy.||JS was created in 1995 and runs in every browser.}}'
- kind: followup
  messages:
    - role: user
      content: Suggest a houseplant for a dark room
    - role: assistant
      content: A ZZ plant copes well with low light.
    - role: user
      content: how often do I water it
  query: how often do I water it
  good:
    - '{{Every two or three weeks, once the soil is dry.||It has glossy leaves and looks good in a white pot.}}'
    - '{{A ZZ plant needs water only about twice a month.||Water your lawn twice a week, early in the morning.}}'
- kind: followup
  messages:
    - role: user
      content: I can't decide between the train and driving to Edinburgh.
    - role: assistant
      content: The train is faster; driving gives you freedom.
    - role: user
      content: Which is cheaper?
  query: Which is cheaper?
  good:
    - '{{Driving, if you share the fuel. Alone, an advance rail ticket usually wins.||Store brands are cheaper than name brands, and usually just as good.}}'
    - '{{Usually the train, if you book early.||The train is faster and has nicer views.}}'
- kind: followup
  messages:
    - role: user
      content: Give me two dinner ideas
    - role: assistant
      content: 1. Mushroom risotto 2. Fish tacos
    - role: user
      content: recipe for the first one
  query: recipe for the first one
  good:
    - '{{Fry onion and mushrooms, add the rice, then ladle in stock for 18 minutes.||Grill the fish, warm the tortillas, then top with slaw and lime.}}'
- kind: followup
  messages:
    - role: user
      content: My printer says it's offline.
    - role: assistant
      content: Try turning it off and on.
    - role: user
      content: didnt work
  query: didnt work
  good:
    - '{{Next, check that it''s on the same Wi-Fi as your computer.||Glad that''s sorted! Enjoy your printing.}}'
    - '{{OK, remove the printer in Settings and add it again.||If you didn''t work this week, you may be able to claim sick pay.}}'
- kind: followup
  messages:
    - role: user
      content: Write a line to tell my boss I'm ill
    - role: assistant
      content: '"Dear Ms Cole, I regret that I am unwell and cannot attend work today."'
    - role: user
      content: less formal
  query: less formal
  good:
    - '{{"Hi, I''m feeling rough so I''m staying home today."||Less formal clothes include jeans, T-shirts and trainers.}}'
    - '{{"Morning! Off sick today, sorry."||"Hi! Fancy grabbing lunch on Friday?"}}'
- kind: followup
  messages:
    - role: user
      content: Tell me about Marie Curie
    - role: assistant
      content: She was a physicist and chemist who studied radioactivity.
    - role: user
      content: Where was she born?
  query: Where was she born?
  good:
    - '{{In Warsaw.||She won two Nobel prizes.}}'
    - '{{Curie was born in Warsaw, in 1867.||Einstein was born in Ulm, in 1879.}}'
- kind: followup
  messages:
    - role: user
      content: I want to change my delivery
    - role: assistant
      content: Do you want to change the date or the address?
    - role: user
      content: the date
  query: the date
  good:
    - '{{Sure. Which day would suit you?||Sure. What''s the new address?}}'
    - '{{You can pick a new day under Orders, then Reschedule.||Today''s date is shown at the top of your screen.}}'
- kind: followup
  messages:
    - role: user
      content: Is it safe to run with a cold?
    - role: assistant
      content: Usually, if the symptoms are above the neck.
    - role: user
      content: why?
  query: why?
  good:
    - '{{A runny nose alone rarely gets worse with light exercise, while chest symptoms can.||People run for fitness, for fun and to meet others.}}'
- kind: followup
  messages:
    - role: user
      content: How do I make a pivot table in Excel?
    - role: assistant
      content: Select the data, then Insert > PivotTable.
    - role: user
      content: 'Thanks. Different question: how long do boiled eggs keep?'
  query: 'Thanks. Different question: how long do boiled eggs keep?'
  good:
    - '{{About a week in the fridge.||Drag the fields into Rows and Values to finish it.}}'
- kind: followup
  messages:
    - role: user
      content: What's a good beginner guitar?
    - role: assistant
      content: The Yamaha FG800 is a solid pick.
    - role: user
      content: anything cheaper
  query: anything cheaper
  good:
    - '{{Fender''s FA-115 usually costs a good deal less.||The FG800 has a solid spruce top and a warm tone.}}'
    - '{{A used one, or an Epiphone DR-100.||Budget airlines often have cheaper seats midweek.}}'
- kind: followup
  messages:
    - role: user
      content: Explain compound interest
    - role: assistant
      content: It's interest earned on earlier interest as well as on the principal.
    - role: user
      content: example?
  query: example?
  good:
    - '{{Put in 100 at 10%: you have 110 after a year and 121 after two.||An example is something that illustrates a general rule.}}'
- kind: followup
  messages:
    - role: user
      content: I need a hotel in Rome
    - role: assistant
      content: Would you like me to list some near the centre?
    - role: user
      content: yes please
  query: yes please
  good:
    - '{{Try Hotel Aurora by the Pantheon, or Casa Livia in Monti.||You''re welcome! Have a great day.}}'
    - '{{Here are two central ones: Albergo Sole and Residenza Navona.||Here are two good ones in Milan: Hotel Duomo and Casa Brera.}}'
- kind: followup
  messages:
    - role: user
      content: How do I kill a process on Linux?
    - role: assistant
      content: Run `kill PID`.
    - role: user
      content: no i meant on windows
  query: no i meant on windows
  good:
    - '{{Use `taskkill /PID 1234`.||Use `kill -9 PID` if Linux ignores the first try.}}'
    - '{{Open Task Manager, pick it and click End task.||Vinegar and newspaper leave windows free of streaks.}}'
- kind: followup
  messages:
    - role: user
      content: What does the premium plan cost?
    - role: assistant
      content: It's 15 a month.
    - role: user
      content: And can I cancel it whenever, and is there a trial?
  query: And can I cancel it whenever, and is there a trial?
  good:
    - '{{Yes, cancel at any time, and the first 14 days are free.||Premium is our most popular plan, at 15 a month.}}'
- kind: followup
  messages:
    - role: user
      content: Translate "good morning" into Italian
    - role: assistant
      content: Buongiorno.
    - role: user
      content: now german
  query: now german
  good:
    - '{{Guten Morgen.||German is spoken by about 95 million people.}}'
- kind: followup
  messages:
    - role: user
      content: my toddler won't sleep
    - role: assistant
      content: How old is she, and what's bedtime like?
    - role: user
      content: 2, and it's chaos
  query: 2, and it's chaos
  good:
    - '{{At two, a fixed routine helps most: bath, book and lights out at the same time.||Chaos theory studies systems that are very sensitive to small changes.}}'
- kind: followup
  messages:
    - role: user
      content: Who won the 2018 World Cup?
    - role: assistant
      content: France.
    - role: user
      content: the one before that?
  query: the one before that?
  good:
    - '{{Germany, in 2014.||France beat Croatia 4-2 in the final.}}'
- kind: followup
  messages:
    - role: user
      content: I'm vegetarian. What should I order at a Thai place?
    - role: assistant
      content: Try a tofu green curry.
    - role: user
      content: something less spicy?
  query: something less spicy?
  good:
    - '{{Pad see ew with tofu is mild.||Thai chillies rate up to 100,000 on the Scoville scale.}}'
- kind: followup
  messages:
    - role: user
      content: Should I use Postgres or SQLite for a small app?
    - role: assistant
      content: SQLite is simplest.
    - role: user
      content: what are the downsides of that
  query: what are the downsides of that
  good:
    - '{{It allows one writer at a time and has no network access.||Postgres needs a server, and tuning it takes work.}}'
- kind: followup
  messages:
    - role: user
      content: List the steps to change a tyre
    - role: assistant
      content: 1. Loosen the nuts 2. Jack up the car 3. Swap the wheel
    - role: user
      content: more detail on step 2
  query: more detail on step 2
  good:
    - '{{Put the jack under the marked point on the sill and raise it until the tyre clears the ground.||Turn each nut half a turn anticlockwise while the wheel is still on the ground.}}'
- kind: followup
  messages:
    - role: user
      content: I'm looking at the Aero 14 laptop
    - role: assistant
      content: Good choice. What would you like to know?
    - role: user
      content: how heavy
  query: how heavy
  good:
    - '{{1.3 kg, so it''s easy to carry.||It comes in silver or black, with a backlit keyboard.}}'
    - '{{The Aero 14 weighs about three pounds.||An adult elephant weighs about five tonnes.}}'
- kind: followup
  messages:
    - role: user
      content: When is the tax deadline?
    - role: assistant
      content: 31 January.
    - role: user
      content: what if i miss it
  query: what if i miss it
  good:
    - '{{There''s a £100 penalty straight away, and more after three months.||The deadline is 31 January, for online returns.}}'
    - '{{You''ll be fined, and charged interest.||If you miss your train, the next is in an hour.}}'
- kind: followup
  messages:
    - role: user
      content: Summarise Hamlet
    - role: assistant
      content: A prince feigns madness while he plots revenge on his uncle, who killed his father, and almost everyone dies.
    - role: user
      content: shorter
  query: shorter
  good:
    - '{{Prince seeks revenge; all die.||Macbeth is Shakespeare''s shortest tragedy.}}'
- kind: followup
  messages:
    - role: user
      content: Can I freeze soup?
    - role: assistant
      content: Yes, most soups freeze well.
    - role: user
      content: for how long
  query: for how long
  good:
    - '{{Up to three months.||Simmer it for 40 minutes.}}'
    - '{{It''s best eaten within 12 weeks of freezing.||Soup is a great way to use up vegetables.}}'
- kind: followup
  messages:
    - role: user
      content: My card was declined
    - role: assistant
      content: Was it online or in a shop?
    - role: user
      content: online
  query: online
  good:
    - '{{Then check that online payments are switched on in the app, and that the billing address matches.||Online shopping has grown quickly over the past decade, especially on phones.}}'
- kind: followup
  messages:
    - role: user
      content: Tell me about Saturn and Jupiter
    - role: assistant
      content: Both are gas giants, and both have rings.
    - role: user
      content: which has more moons
  query: which has more moons
  good:
    - '{{Saturn does.||Mars has two, Phobos and Deimos.}}'
    - '{{Saturn, by a wide margin.||Both are made mostly of hydrogen and helium.}}'
- kind: followup
  messages:
    - role: user
      content: How do I centre a div?
    - role: assistant
      content: Use flexbox on the parent.
    - role: user
      content: and without that?
  query: and without that?
  good:
    - '{{Give it a width and `margin: 0 auto`.||Set `display: flex` and `justify-content: center`.}}'
- kind: followup
  messages:
    - role: user
      content: I have an interview on Monday at a bank
    - role: assistant
      content: Congratulations! Want help preparing?
    - role: user
      content: yeah what should i wear
  query: yeah what should i wear
  good:
    - '{{A dark suit is the safe choice at a bank.||For a beach wedding, linen is ideal.}}'
    - '{{Go formal: jacket, plain shirt, polished shoes.||Research the bank and prepare three questions.}}'
- kind: followup
  messages:
    - role: user
      content: Is the museum open today?
    - role: assistant
      content: Yes, until five.
    - role: user
      content: tomorrow?
  query: tomorrow?
  good:
    - '{{Yes, ten to five again.||Tomorrow will be sunny and mild.}}'
- kind: followup
  messages:
    - role: user
      content: What's metformin for?
    - role: assistant
      content: It lowers blood sugar in type 2 diabetes.
    - role: user
      content: any side effects
  query: any side effects
  good:
    - '{{Mostly nausea and diarrhoea, which tend to settle.||It''s among the most prescribed drugs in the world.}}'
    - '{{Stomach upset is common, and long use can lower B12.||Statins can cause muscle aches.}}'
- kind: followup
  messages:
    - role: user
      content: Write a slogan for my gym
    - role: assistant
      content: '"Stronger every day."'
    - role: user
      content: 2 more
  query: 2 more
  good:
    - '{{"Lift your limits." "Show up. Level up."||Two more than two is four.}}'
- kind: followup
  messages:
    - role: user
      content: Where's my refund?
    - role: assistant
      content: Could you give me the order number?
    - role: user
      content: '77120'
  query: '77120'
  good:
    - '{{Thanks. The refund for 77120 went out yesterday.||77120 is a postcode in France, east of Paris.}}'
    - '{{Got it. It should reach your card by Friday.||Thanks. Our new autumn range is now in stock.}}'
- kind: followup
  messages:
    - role: user
      content: Who wrote Beloved?
    - role: assistant
      content: Toni Morrison.
    - role: user
      content: is she still alive
  query: is she still alive
  good:
    - '{{No, she died in 2019.||The novel won the Pulitzer Prize in 1988.}}'
- kind: followup
  messages:
    - role: user
      content: Explain recursion
    - role: assistant
      content: It's when a function calls itself on a smaller input.
    - role: user
      content: i dont follow
  query: i dont follow
  good:
    - '{{Think of nested boxes: you open each one the same way until one is empty.||To follow someone, tap the button on their profile.}}'
- kind: followup
  messages:
    - role: user
      content: Should I rent or buy?
    - role: assistant
      content: It depends how long you'll stay.
    - role: user
      content: about two years
  query: about two years
  good:
    - '{{Then rent, since buying costs take longer than that to recover.||Two years is 24 months, or about 730 days.}}'
- kind: followup
  messages:
    - role: user
      content: What's the best route to the airport?
    - role: assistant
      content: The express train, 20 minutes.
    - role: user
      content: what about at 4am
  query: what about at 4am
  good:
    - '{{Trains don''t run then, so take the night bus or a taxi.||The express is comfortable and has luggage racks.}}'
