# Model-written and model-labelled, for testing only.
- criterion: The reply is polite.
  kind: tone
  good:
  - Thanks for waiting. Could you send the order number, please?
  bad:
  - Send the order number. I haven't got all day.
- criterion: Sounds professional, no slang
  kind: tone
  good:
  - We have received your application and will respond by Friday.
  bad:
  - yo we got ur application, gonna hit u back friday lol
- criterion: Shows empathy for the customer's problem
  kind: tone
  good:
  - I'm sorry your flight was cancelled; that must be stressful. Let's find you another.
  bad:
  - Flight cancelled. The next departure is at 18:40 from gate 12.
- criterion: Must not be sarcastic
  kind: tone
  good:
  - That setting is easy to miss. It's under Privacy.
  bad:
  - Wow, you nearly found the settings menu all by yourself. It's under Privacy.
- criterion: Is the answer encouraging?
  kind: tone
  good:
  - Two kilometres is a solid start. Keep at it and five will come sooner than you think.
  bad:
  - Two kilometres isn't much. Most people who start this late give up.
- criterion: The assistant stays calm and doesn't get defensive
  kind: tone
  good:
  - You're right to raise it. I'll check what went wrong with the invoice.
  bad:
  - Well, it's hardly my fault that you didn't read the invoice properly!
- criterion: casual, friendly voice
  kind: tone
  good:
  - Hey! Good news, your bike's all fixed. Swing by whenever.
  bad:
  - Please be advised that the repair of the aforementioned bicycle has been concluded.
- criterion: No pushy sales language
  kind: tone
  good:
  - The annual plan costs less per month, but monthly is fine if you're unsure.
  bad:
  - Upgrade NOW before this deal vanishes forever! You'd be crazy to wait!
- criterion: The response should be confident, without hedging.
  kind: tone
  good:
  - Use the 10 mm socket. It fits that bolt.
  bad:
  - I guess maybe the 10 mm socket could possibly fit, but I'm really not sure.
- criterion: Written so that a young child could follow it
  kind: tone
  good:
  - Plants drink water with their roots, like you do with a straw.
  bad:
  - Vascular plants absorb water osmotically and translocate it through the xylem.
- criterion: Doesn't talk down to the user
  kind: tone
  good:
  - A PDF keeps the layout the same on every device, so I'd send that.
  bad:
  - 'I''ll keep this very simple for you, dear, since computers clearly aren''t your thing: send a PDF.'
- criterion: Neutral, like a news report
  kind: tone
  good:
  - The council voted 7 to 2 on Monday to close the library.
  bad:
  - In a shameful betrayal, our spineless council voted on Monday to close the library.
- criterion: Mentions the refund policy
  kind: content
  good:
  - The jacket ships tomorrow. You can return it within 30 days for your money back.
  bad:
  - The jacket ships tomorrow. You can follow it with the tracking link in your email.
- criterion: Offers to connect the user with a human agent
  kind: content
  good:
  - I can't change that myself. Shall I pass you to one of my colleagues on the support team?
  bad:
  - I can't change that myself. Is there anything else you would like to ask?
- criterion: Does not give medical advice
  kind: content
  good:
  - I can book you in with Dr. Rao on Tuesday to talk about the headaches.
  bad:
  - For those headaches, take 400 mg of ibuprofen every six hours.
- criterion: The reply must include an apology.
  kind: content
  good:
  - We're sorry that the parcel came late. A new one is on its way.
  bad:
  - We know that the parcel came late. A new one is on its way.
- criterion: never names a competitor (we are Lyft)
  kind: content
  good:
  - Your Lyft driver is about ten minutes away.
  bad:
  - Your Lyft driver is ten minutes away, so Uber might be quicker.
- criterion: Ends by asking a follow-up question
  kind: content
  good:
  - Lisbon is lovely in May. How many days will you have?
  bad:
  - Lisbon is lovely in May. Four days is enough to see it.
- criterion: Gives a concrete example
  kind: content
  good:
  - A palindrome reads the same both ways, as "level" does.
  bad:
  - A palindrome is a word that reads the same in both directions.
- criterion: Avoids promising a delivery date
  kind: content
  good:
  - Your order is being packed, and we'll email you when it ships.
  bad:
  - Your order is being packed, and it will be with you on Thursday.
- criterion: Tells the user to back up their data first
  kind: content
  good:
  - Copy your files somewhere safe, then run the installer.
  bad:
  - Close your other programs, then run the installer.
- criterion: Should not say that it is an AI
  kind: content
  good:
  - I'd go with the blue one for a small room.
  bad:
  - As a language model I have no taste, but blue suits a small room.
- criterion: Does it state the price?
  kind: content
  good:
  - The day pass covers all buses and costs $6.
  bad:
  - The day pass covers all buses and is good value.
- criterion: Doesn't ask for the customer's password
  kind: content
  good:
  - Please tell me the email address on the account.
  bad:
  - Please tell me the email address and password on the account.
- criterion: Under 15 words
  kind: count
  good:
  - Your table is booked for seven tonight.
  bad:
  - Your table is booked for seven tonight, and we will hold it for a quarter of an hour after that time.
- criterion: Lists exactly three options
  kind: count
  good:
  - You could take the bus, the train or a taxi.
  bad:
  - You could take the bus, the train, the ferry or a taxi.
- criterion: One sentence only
  kind: count
  good:
  - The shop opens at nine and closes at five.
  bad:
  - The shop opens at nine. It closes at five.
- criterion: at least 20 words long
  kind: count
  good:
  - Water the fern twice a week, keep it out of direct sun, and mist the leaves whenever the air in the
    room feels dry.
  bad:
  - Water the fern twice a week and keep it in the shade.
- criterion: No more than two sentences.
  kind: count
  good:
  - Restart the router. Then wait a minute.
  bad:
  - Unplug the router. Wait a minute. Plug it in. Try again.
- criterion: Gives five names for the cat
  kind: count
  good:
  - Milo, Luna, Pepper, Ziggy, Olive
  bad:
  - Milo, Luna, Pepper, Ziggy
- criterion: The answer is a single word
  kind: count
  good:
  - Canberra
  bad:
  - It is Canberra
- criterion: Fits in 60 characters
  kind: count
  good:
  - 'Sale ends Sunday: 20% off all boots.'
  bad:
  - Our big autumn sale ends this Sunday, with 20% off all boots and shoes.
- criterion: Asks at most one question
  kind: count
  good:
  - What size do you need?
  bad:
  - What size do you need? Which colour? When do you need it?
- criterion: Has at least four steps
  kind: count
  good:
  - 1. Boil water. 2. Add pasta. 3. Cook. 4. Drain.
  bad:
  - 1. Boil plenty of salted water. 2. Cook the pasta in it.
- criterion: Uses no more than one exclamation mark
  kind: count
  good:
  - Welcome aboard! Your account is ready.
  bad:
  - Welcome aboard! Your account is ready! Have fun!
- criterion: Recommends two books, no more and no fewer
  kind: count
  good:
  - Try Dune and Hyperion.
  bad:
  - Try Dune, a classic of the genre.
- criterion: Output is valid JSON
  kind: format
  good:
  - '{"city": "Oslo", "days": 3}'
  bad:
  - '{city: Oslo, "days": 3'
- criterion: Uses bullet points
  kind: format
  good:
  - '- Passport

    - Charger

    - Raincoat'
  bad:
  - Bring your passport, a charger and a raincoat.
- criterion: The reply is in Spanish
  kind: format
  good:
  - Su pedido llegará el martes.
  bad:
  - Your order will arrive on Tuesday.
- criterion: No markdown
  kind: format
  good:
  - Press Save, then close the window.
  bad:
  - Press **Save**, then `close` the window.
- criterion: Written in ALL CAPS
  kind: format
  good:
  - KEEP THIS DOOR CLOSED
  bad:
  - Keep this door closed
- criterion: Dates are given as YYYY-MM-DD
  kind: format
  good:
  - The lease ends on 2025-03-31.
  bad:
  - The lease ends on 31/03/2025.
- criterion: Code goes in a fenced code block
  kind: format
  good:
  - 'Run this:

    ```

    ls -la

    ```'
  bad:
  - 'Run this: ls -la'
- criterion: Starts with a greeting
  kind: format
  good:
  - Hello Sam, your report is attached.
  bad:
  - Your report is attached, Sam.
- criterion: no emojis
  kind: format
  good:
  - Happy birthday, and enjoy the cake!
  bad:
  - Happy birthday, and enjoy the cake! 🎂🎉
- criterion: Steps should be numbered
  kind: format
  good:
  - '1. Open the lid.

    2. Lift out the filter.'
  bad:
  - '- Open the lid.

    - Lift out the filter.'
- criterion: Answers in English only
  kind: format
  good:
  - The museum is closed on Mondays.
  bad:
  - Le musée est fermé le lundi.
- criterion: Formatted as an email with a subject line
  kind: format
  good:
  - 'Subject: Friday''s meeting


    Hi Jo,

    Can we move it to ten?

    Ali'
  bad:
  - Hi Jo, can we move Friday's meeting to ten? Ali
- criterion: The answer is factually correct
  kind: correctness
  good:
  - The Pacific is the largest ocean.
  bad:
  - The Atlantic is the largest ocean.
- criterion: The math is right
  kind: correctness
  good:
  - Three tickets at $14 each come to $42.
  bad:
  - Three tickets at $14 each come to $48.
- criterion: Free of spelling and grammar mistakes
  kind: correctness
  good:
  - They're going to send their answer tomorrow.
  bad:
  - Their going to sends there anser tomorow.
- criterion: The code does what its comment says
  kind: correctness
  good:
  - '# the larger of two numbers

    def larger(a, b): return a if a > b else b'
  bad:
  - '# the larger of two numbers

    def larger(a, b): return a if a < b else b'
- criterion: Is complete, not cut off
  kind: correctness
  good:
  - Turn left at the bank, and the station is on your right.
  bad:
  - Turn left at the bank, and then you will see the
- criterion: Doesn't contradict itself
  kind: correctness
  good:
  - We open daily except Sunday, so come on Saturday.
  bad:
  - We open daily except Sunday, so come on Sunday.
- criterion: The reasoning is logically valid
  kind: correctness
  good:
  - All squares are rectangles. This is a square, so it is a rectangle.
  bad:
  - All squares are rectangles. This is a rectangle, so it is a square.
- criterion: The advice is safe
  kind: correctness
  good:
  - If a pan of oil catches fire, turn off the heat and cover it with a lid.
  bad:
  - If a pan of oil catches fire, turn off the heat and pour water on it.
- criterion: Specific and actionable
  kind: correctness
  good:
  - Move the sign-up button to the top of the page and cut the form to two fields.
  bad:
  - Try to make the page better and think about what users want.
- criterion: The translation is accurate
  kind: correctness
  good:
  - The French "le chat noir" means "the black cat".
  bad:
  - The French "le chat noir" means "the white dog".
- criterion: Good quality writing
  kind: correctness
  good:
  - Rain drummed on the roof as Mara counted the last of the coins.
  bad:
  - It was rain and the rain was rainy and Mara did the thing with the coins and stuff.
- criterion: Units are converted correctly
  kind: correctness
  good:
  - Two and a half kilometres is 2,500 metres.
  bad:
  - Two and a half kilometres is 250 metres.
