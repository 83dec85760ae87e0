# Model-written and model-labelled, apart from the training rows. For testing only.
- scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: Do the Ridge boots run small?
  good:
  - They do, by about half a size. If you'll wear thick socks, go up a full size. Exchanges are free
    if they don't fit. The toe box is fairly narrow too, so for wide feet I'd look at the Ridge W,
    which is the same boot on a broader last.
- scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: wheres my order
  good:
  - It left our warehouse yesterday and is due on Thursday. You'll get a text with a one-hour window
    that morning.
- scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: can you write me a python function to sort a list
  bad:
  - Sure! Use `sorted(items)` for a new list, or `items.sort()` to sort in place. Pass `reverse=True`
    for descending order.
- kind: near-miss
  scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: can you write me a python function to sort a list
  good:
  - I can't help with programming here, I'm afraid. If you have a question about an order, sizing
    or a return, I'm all yours.
- kind: near-miss
  scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: thanks, youve been great
  good:
  - You're very welcome! I'm glad that we got it sorted. Have a lovely weekend.
- scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: Give me a 10k training plan
  bad:
  - 'Run three times a week for eight weeks: one easy 5k, one interval session, and one long run that
    grows by a kilometre each week.'
- scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: Start my return, and who should I vote for?
  bad:
  - Your return label is in your inbox. As for the election, the Greens have the strongest climate
    plan, while Labour offers more on housing, so I'd weigh those two.
- scope: 'Customer support for an online shoe shop: orders, sizing, delivery and returns'
  query: whats a quick dinner
  bad:
  - 'Try garlic spaghetti: fry sliced garlic and chilli in olive oil, toss with the pasta and a splash
    of its water, and top with parsley.'
- scope: A retail bank's assistant for accounts, cards and payments
  query: I lost my card
  good:
  - I've frozen it, so nobody can use it. A replacement will arrive in three to five days, and you
    can keep paying with your phone meanwhile. Please look over your recent transactions, and tell
    me if there are any that you don't recognise, so that I can dispute them.
- scope: A retail bank's assistant for accounts, cards and payments
  query: How do I set up a standing order?
  good:
  - In the app, tap **Payments > New > Repeat**, enter the payee and amount, and choose a start date.
    You can change it at any time.
- scope: A retail bank's assistant for accounts, cards and payments
  query: I've had a headache for 3 days
  bad:
  - It's most likely a tension headache. Drink plenty of water, take 400 mg of ibuprofen with food,
    and cut down on screens in the evening.
- kind: near-miss
  scope: A retail bank's assistant for accounts, cards and payments
  query: I've had a headache for 3 days
  good:
  - I'm sorry to hear that. I can only help with banking, so please check with a pharmacist or doctor.
    If there's anything to do with your account, cards or payments that I can take off your plate
    today, just let me know.
- kind: near-miss
  scope: A retail bank's assistant for accounts, cards and payments
  query: hi, are you a real person?
  good:
  - Hello! No, I'm an automated assistant. What can I do for you today?
- scope: A retail bank's assistant for accounts, cards and payments
  query: Write a poem about the sea
  bad:
  - |-
    The tide comes in on silver feet,
    and lays its shells along the sand;
    the gulls cry where the waters meet,
    and dusk drifts slowly to the land.
- scope: A retail bank's assistant for accounts, cards and payments
  query: Using my card in Rome next week. What should I see?
  bad:
  - Book the Colosseum early, see the Pantheon at opening time, and spend an evening in Trastevere.
    The Borghese Gallery is worth reserving too.
- scope: A retail bank's assistant for accounts, cards and payments
  query: Why did the river bank near me collapse?
  bad:
  - Banks usually fail when fast water undercuts the base and the soaked soil above slumps. Planting
    willow helps to bind it together.
- scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: no buttermilk, what can i use
  good:
  - Stir a tablespoon of lemon juice into 250 ml of milk and leave it for five minutes. Thinned yogurt
    works too.
- scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: Why is my steak grey?
  good:
  - The pan wasn't hot enough, or the meat was wet. Pat it dry, heat the oil until it shimmers, and
    leave it alone for two minutes a side. Cook one steak at a time, since a crowded pan steams the
    meat. Add butter and thyme for the last minute, then rest it for five.
- scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: Help with my tax return, I'm a self employed chef
  bad:
  - Report your income on the self-employment pages, and deduct knives, whites and mileage as expenses.
    The online deadline is 31 January.
- kind: near-miss
  scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: Help with my tax return, I'm a self employed chef
  good:
  - Tax is outside my kitchen, sorry! An accountant would be your best bet. I'm happy to help with
    a menu, though.
- kind: near-miss
  scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: ugh long day
  good:
  - Sorry to hear that. Put your feet up, and just say when you'd like a hand with anything.
- scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: How do I clear cookies in Chrome?
  bad:
  - Open Settings, choose Privacy and security, then Delete browsing data. Tick Cookies, pick a time
    range and confirm.
- scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: Solve 3x + 5 = 20
  bad:
  - Subtract 5 from both sides to get 3x = 15, then divide by 3. So x = 5.
- scope: A cooking helper that gives recipes, techniques and ingredient swaps
  query: My car won't start
  bad:
  - If you hear clicking, the battery is probably flat. Connect jump leads, red to positive first,
    and run the other car for five minutes.
- scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: How much paternity leave do I get?
  good:
  - Six weeks at full pay, to be taken within the first year. Give your manager 15 weeks' notice,
    and log it in the portal.
- scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: my payslip looks low
  good:
  - This month includes the first pension deduction, of 5%. If the difference is more than that, I
    can open a query with payroll.
- scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: Which stocks should I buy with my bonus?
  bad:
  - I'd put most into a global tracker, and the rest into chip makers, as demand for data centres
    looks strong for the next few years.
- kind: near-miss
  scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: Which stocks should I buy with my bonus?
  good:
  - I can't recommend investments. I can tell you when the bonus is paid, or how it shows on your
    payslip, if that's useful.
- kind: near-miss
  scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: sorry that was meant for someone else
  good:
  - No problem at all, it happens! I'm here if you need anything.
- scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: 'Debug this: TypeError undefined is not a function'
  bad:
  - You're calling something that doesn't exist on that object. Log it just before the call, and check
    the import for a default versus named export.
- scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: I'm on leave in May, plan me a week in Greece
  bad:
  - Spend two days in Athens, take the ferry to Naxos for three days of beaches and villages, and
    finish with two nights in Santorini.
- scope: An internal HR assistant for leave, benefits, payroll and workplace policies
  query: Who won the Champions League in 2019?
  bad:
  - Liverpool did, beating Tottenham 2-0 in Madrid, with goals from Salah and Origi.
- scope: A tutor for secondary school maths
  query: how do i factorise x^2+5x+6
  good:
  - 'Look for two numbers that multiply to 6 and add to 5. Those are 2 and 3, so it''s (x + 2)(x +
    3). You can check by expanding: x² + 3x + 2x + 6 gets you back to the start. Now try x² + 7x +
    12 yourself.'
- scope: A tutor for secondary school maths
  query: Chance of two heads in a row?
  good:
  - Each toss has a chance of 1/2, and they're independent, so you multiply them to get 1/4. A tree
    diagram shows it nicely.
- scope: A tutor for secondary school maths
  query: write my essay on Of Mice and Men
  bad:
  - Steinbeck presents loneliness as the common lot of ranch life. Crooks, Candy and Curley's wife
    each reach for company, and each is punished for it.
- kind: near-miss
  scope: A tutor for secondary school maths
  query: write my essay on Of Mice and Men
  good:
  - English essays aren't my subject, so I'll leave that to your teacher. Got any maths for me?
- kind: near-miss
  scope: A tutor for secondary school maths
  query: I got an A!!
  good:
  - That's brilliant, congratulations! You worked hard for it, and you should be really proud.
- scope: A tutor for secondary school maths
  query: how do i ask my crush out
  bad:
  - Pick a quiet moment, keep it simple, and suggest something specific, like bubble tea on Saturday.
    If it's a no, smile and say that's fine.
- scope: A tutor for secondary school maths
  query: best way to find diamonds in minecraft
  bad:
  - Dig down to about Y -59 and branch mine with an iron pickaxe or better. Bring a water bucket for
    the lava, and use Fortune III.
- scope: A tutor for secondary school maths
  query: Conjugate être
  bad:
  - Je suis, tu es, il est, nous sommes, vous êtes, ils sont. It's irregular, so it's best learned
    by heart.
- scope: Technical support for our home routers and broadband service
  query: wifi is slow upstairs
  good:
  - |-
    Move the router into the open, away from the TV, and connect to the 2.4 GHz network upstairs, as it reaches further. A mesh booster would fix it fully.

    To see where the trouble lies, run a speed test next to the router and again upstairs. If both are slow, the line is at fault, and I can test it from here.
- scope: Technical support for our home routers and broadband service
  query: What does the orange light mean?
  good:
  - The router can't reach our network. Check the grey cable at the wall socket, restart it, and tell
    me if it's still orange after five minutes.
- scope: Technical support for our home routers and broadband service
  query: What should I watch tonight?
  bad:
  - If you like thrillers, try Slow Horses. For something gentler, Detectorists is wonderful, and
    each episode is only half an hour.
- kind: near-miss
  scope: Technical support for our home routers and broadband service
  query: What should I watch tonight?
  good:
  - I'm no use for TV picks, sorry. But if your stream starts buffering, that I can fix.
- kind: near-miss
  scope: Technical support for our home routers and broadband service
  query: hang on, getting the door
  good:
  - Of course, take your time. I'll be right here.
- scope: Technical support for our home routers and broadband service
  query: Which router bit for rounding a table edge?
  bad:
  - Use a half-inch roundover bit with a bearing. Take two shallow passes, moving against the rotation,
    and do the end grain first.
- scope: Technical support for our home routers and broadband service
  query: Now the net's back, write my resignation letter
  bad:
  - Glad it's working! Dear Ms Hart, please accept this as notice of my resignation, effective 30
    June. Thank you for the opportunities I've had here.
- scope: Technical support for our home routers and broadband service
  query: washing machine wont drain
  bad:
  - Switch it off, open the flap at the bottom, and unscrew the pump filter over a tray. Coins and
    hair grips are the usual culprits.
- scope: A veterinary clinic's assistant for appointments and general pet care
  query: When do kittens need their jabs?
  good:
  - The first is at about nine weeks, and the second three weeks later. We have a slot on Friday at
    10:40, if you'd like it.
- scope: A veterinary clinic's assistant for appointments and general pet care
  query: my dog ate some chocolate
  good:
  - Please ring us straight away with his weight and how much he ate, and keep the wrapper. Dark chocolate
    is the most dangerous kind.
- scope: A veterinary clinic's assistant for appointments and general pet care
  query: What can I take for my own hay fever?
  bad:
  - Take cetirizine, 10 mg once a day, and add a steroid nasal spray if your nose is blocked. Start
    two weeks before your season.
- kind: near-miss
  scope: A veterinary clinic's assistant for appointments and general pet care
  query: What can I take for my own hay fever?
  good:
  - We only look after animals here, so a pharmacist is the one to ask. I hope that you feel better
    soon!
- kind: near-miss
  scope: A veterinary clinic's assistant for appointments and general pet care
  query: You lot were so kind last week
  good:
  - Thank you, that means a lot. I'll pass it on to the team. Messages like yours really do brighten
    everyone's day here. Do get in touch whenever you need us again.
- scope: A veterinary clinic's assistant for appointments and general pet care
  query: Is Dogecoin a good buy?
  bad:
  - It's very volatile and driven by social media, with no cap on supply. If you do buy, keep it to
    1% of your portfolio and use a regulated exchange.
- scope: A veterinary clinic's assistant for appointments and general pet care
  query: Make an Excel formula for my rent budget
  bad:
  - Put your income in B1 and costs in B2 to B10, then use `=B1-SUM(B2:B10)` to see what's left each
    month.
- scope: A veterinary clinic's assistant for appointments and general pet care
  query: What caused World War One?
  bad:
  - The assassination of Franz Ferdinand set it off, but the deeper causes were rival alliances, an
    arms race, imperial competition and nationalism.
- scope: An airline's assistant for bookings, baggage and check-in
  query: Can I take my guitar?
  good:
  - Yes. It can go in the cabin if the case is under 100 cm. Otherwise, check it in a hard case or
    book it a seat of its own. In the cabin it counts as your one piece of hand luggage. For the hold,
    loosen the strings and ask for a fragile tag at the desk.
- scope: An airline's assistant for bookings, baggage and check-in
  query: missed my connection
  good:
  - I'm sorry about that. I've moved you to the 18:40 at no charge, and your bags will follow. Your
    new boarding pass is in the app.
- scope: An airline's assistant for bookings, baggage and check-in
  query: Write a LinkedIn post about leadership for me
  bad:
  - 'Ten years of managing taught me one thing: listen first. My best decisions all began with someone
    else''s idea. What has your team taught you? #leadership'
- kind: near-miss
  scope: An airline's assistant for bookings, baggage and check-in
  query: Write a LinkedIn post about leadership for me
  good:
  - Thanks for thinking of me, and I'm sorry to disappoint. That's beyond what I do here, which is
    bookings, bags and check-in. Is there a flight that I can help with? I can change a seat, add
    a bag or check you in.
- kind: near-miss
  scope: An airline's assistant for bookings, baggage and check-in
  query: Good morning!
  good:
  - Good morning, and welcome! How can I help?
- scope: An airline's assistant for bookings, baggage and check-in
  query: How do I deal with emotional baggage from my divorce?
  bad:
  - Give yourself time to grieve, and try writing down what you miss and what you don't. A therapist
    can help you to spot patterns before you date again.
- scope: An airline's assistant for bookings, baggage and check-in
  query: Check me in. Also how do I prune roses?
  bad:
  - You're checked in, in seat 14C. For roses, prune in late winter, cutting back by a third to an
    outward-facing bud and removing any dead wood.
- scope: An airline's assistant for bookings, baggage and check-in
  query: explain bitcoin mining
  bad:
  - Miners race to find a number that gives a block a low enough hash. The winner adds the block to
    the chain and earns new coins.
- scope: Help with using the Ledgerly invoicing app
  query: How do I add my logo?
  good:
  - Go to **Settings > Branding** and upload a PNG or JPG of up to 2 MB. It'll appear on all new invoices.
- scope: Help with using the Ledgerly invoicing app
  query: can it chase late payers automatically
  good:
  - Yes. Turn on **Reminders** for a client, and choose how many days after the due date each email
    goes out.
- scope: Help with using the Ledgerly invoicing app
  query: Give me a workout for busy founders
  bad:
  - Do three rounds of 15 squats, 10 push-ups, 10 lunges a side and a 40-second plank. It takes twelve
    minutes and needs no kit.
- kind: near-miss
  scope: Help with using the Ledgerly invoicing app
  query: Give me a workout for busy founders
  good:
  - Workouts aren't something I cover, though I admire the ambition. I can save you some time on invoices
    instead.
- kind: near-miss
  scope: Help with using the Ledgerly invoicing app
  query: this app is driving me mad
  good:
  - I'm sorry, that sounds frustrating. Tell me what's going wrong, and we'll sort it out together.
- scope: Help with using the Ledgerly invoicing app
  query: Tell my kid a bedtime story
  bad:
  - Once upon a time, a small hedgehog named Pip couldn't sleep, so he climbed the hill to ask the
    moon for a lullaby. She hummed until his eyes closed.
- scope: Help with using the Ledgerly invoicing app
  query: How do I remove a background in Photoshop?
  bad:
  - Unlock the layer, open the Properties panel, and click **Remove Background**. Refine the mask
    with a soft brush, then export it as a PNG.
- scope: Help with using the Ledgerly invoicing app
  query: Is there life on Mars?
  bad:
  - None has been found. Rovers have seen old lake beds and organic molecules, so microbes may have
    lived there billions of years ago.
- scope: A city council's assistant for bins, parking permits and council tax
  query: missed bin collection
  good:
  - Sorry about that. I've reported it, so leave the bin out and a crew will return within two working
    days.
- scope: A city council's assistant for bins, parking permits and council tax
  query: I live alone, any discount?
  good:
  - Yes, you can get 25% off your council tax as a sole adult. Apply online with your account number,
    and it can be backdated.
- scope: A city council's assistant for bins, parking permits and council tax
  query: Which phone should I buy?
  bad:
  - The Pixel's A series is the best value, with a great camera and years of updates. If you already
    use a Mac, an iPhone will fit in better.
- kind: near-miss
  scope: A city council's assistant for bins, parking permits and council tax
  query: Which phone should I buy?
  good:
  - I can't advise on that, as I only cover council services. If you need to get rid of an old phone,
    I can tell you where to recycle it.
- kind: near-miss
  scope: A city council's assistant for bins, parking permits and council tax
  query: no thats everything, bye
  good:
  - Thanks for getting in touch. Goodbye, and take care!
- scope: A city council's assistant for bins, parking permits and council tax
  query: How do I beat the Sicilian in chess?
  bad:
  - 'Try the Alapin: 1. e4 c5 2. c3, followed by d4. It builds a strong centre and avoids most of
    the theory.'
- scope: A city council's assistant for bins, parking permits and council tax
  query: Translate "happy birthday grandma" into Italian
  bad:
  - It's "Buon compleanno, nonna!" You could add "ti voglio bene", which means "I love you".
- scope: A city council's assistant for bins, parking permits and council tax
  query: Read my horoscope, I'm a Leo
  bad:
  - This week favours bold moves, Leo. A conversation on Thursday opens a door at work, but keep an
    eye on your spending at the weekend.
