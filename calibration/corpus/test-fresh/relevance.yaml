# Model-written and model-labelled, apart from the training rows. For testing only.
- query: How do I get red wine out of a wool carpet?
  good:
  - Blot it with a clean cloth, without rubbing. Dab on cold water with a little wool-safe detergent,
    working inward from the edge, then blot dry and repeat.
  bad:
  - Wool carpets are hard-wearing and naturally springy, which makes them popular in dining rooms.
    Red wine is among the stains that owners worry about most, along with coffee and ink.
- query: can i change the name on my flight ticket
  good:
  - You can fix up to three letters for free under Manage Booking. A ticket can't be transferred to
    another person, so in that case you'd need to cancel and rebook.
  bad:
  - You can change your seat for free under Manage Booking until check-in opens. Extra-legroom seats
    cost from £18, and families with young children are seated together.
- query: What's the difference between a Roth and a traditional IRA?
  good:
  - It's when you pay tax. Traditional contributions may be deducted now and are taxed on withdrawal.
    Roth contributions are taxed now, and qualified withdrawals are tax-free.
  bad:
  - Both are popular ways to save for retirement, and you can open one at most brokerages in about
    ten minutes. Starting early matters, because compounding does much of the work over the decades.
- query: Why does my docker container exit immediately?
  good:
  - A container stops when its main process ends. Check `docker logs` for a crash, and make sure your
    `CMD` runs in the foreground, e.g. `nginx -g 'daemon off;'`.
  bad:
  - To make an image smaller, use a multi-stage build and a slim base such as `alpine`. Add a `.dockerignore`
    too, so that `node_modules` stays out.
- query: how long can cooked rice stay in the fridge
  good:
  - UK guidance says one day, while US guidance allows three to four. Either way, cool it within an
    hour and reheat it only once, until it's steaming.
  bad:
  - For fluffy rice, rinse it until the water runs clear, then use one and a half cups of water to
    each cup. Simmer for 12 minutes with the lid on.
- query: Why did the Western Roman Empire fall?
  good:
  - 'Historians point to several causes together: civil wars, a shrinking tax base, plague, and pressure
    from Goths, Vandals and Huns that the army could no longer pay to resist.'
  bad:
  - At its height the empire stretched from Britain to Mesopotamia. Its roads, aqueducts and laws
    still shape Europe, and millions of people visit the Colosseum and the Forum each year.
- query: Write a two-line out of office for next week
  good:
  - |-
    Thanks for your email. I'm away all next week and will reply when I'm back on Monday.
    For anything urgent, please contact the team inbox.
  bad:
  - Taking proper time off is good for focus and morale. Studies suggest that people who fully disconnect
    come back more productive, so do enjoy your week away.
- query: my printer says offline but its on
  good:
  - Check that the printer and computer are on the same Wi-Fi network. Then open the print queue,
    untick **Use Printer Offline**, clear stuck jobs and restart both.
  bad:
  - Our printers come with a two-year warranty and starter cartridges. Join the ink plan and you can
    save up to **50%**, with refills delivered before you run out.
- query: Is it safe to take ibuprofen with paracetamol?
  good:
  - Yes, most adults can take them together, as they work differently. Stick to each packet's dose,
    and ask a pharmacist first if you're pregnant or have ulcers or kidney trouble.
  bad:
  - Ibuprofen was discovered in Nottingham in the 1960s, while paracetamol dates back to the nineteenth
    century. Both are now sold worldwide under many brand names, as tablets and syrups.
- query: When should I prune my apple tree, and how much can I take off?
  good:
  - Prune in winter, while it's dormant. Take no more than about a quarter of the canopy in a year,
    starting with dead and crossing branches.
  bad:
  - Apples are ready when they come away with a gentle twist. Store unblemished ones in a cool shed,
    wrapped in paper, and they'll keep for months.
- query: It doesn't work. Fix?
  good:
  - I'd like to help, but I need a little more. Which app or device is it, what were you trying to
    do, and do you see an error message?
  bad:
  - Our company was founded in 2012 with a mission to make teamwork simple. Today more than 40,000
    businesses in 60 countries rely on us every day.
- query: best way from Narita to Shinjuku with big suitcases
  good:
  - Take the Narita Express, which runs direct in about 80 minutes and has luggage racks. If your
    hotel is a Limousine Bus stop, the bus saves you from crossing the station.
  bad:
  - Shinjuku is one of Tokyo's liveliest districts. Don't miss the free view from the government building,
    the tiny bars of Golden Gai, or the gardens in cherry blossom season.
- query: How do I sum a column only where another column says "Paid"?
  good:
  - Use `=SUMIF(B:B,"Paid",C:C)`, where B holds the status and C the amounts. If you need more than
    one condition, switch to `SUMIFS`.
  bad:
  - Select the column, then choose **Conditional Formatting > Highlight Cells** and type "Paid". Those
    cells will turn green, which makes the sheet easier on the eye.
- query: Can my landlord keep my deposit for normal wear and tear?
  good:
  - Generally no. Deductions are for damage, cleaning or unpaid rent, not faded paint or worn carpet.
    Ask for an itemised list, and dispute it if you disagree.
  bad:
  - A deposit is usually about a month's rent, and is paid before you move in. Many renters find it
    hard to save for one, especially in large cities where rents have climbed.
- query: explain photosynthesis like im 10
  good:
  - A plant is like a tiny kitchen. Its leaves take in sunlight, air and water, and cook them into
    sugar for food. The leftover is oxygen, which we breathe!
  bad:
  - Photosynthesis is on most school courses and often comes up in tests. It's a really important
    topic, so ask your teacher if there'll be a worksheet on it!
- query: What size bike for someone 5'9"?
  good:
  - 'Usually a medium: about 54 to 56 cm for a road bike, or 17 to 18 inches for a mountain bike.
    Brands differ, so take a test ride.'
  bad:
  - A helmet should sit level, two fingers above your eyebrows, with the straps snug. Replace it after
    any crash, even if you can't see damage.
- query: How do I ask for a raise?
  good:
  - Book a meeting, bring three results with numbers and the market rate for your role, and name a
    figure. If it's a no, ask what would make it a yes, and by when.
  bad:
  - Pay is a big topic these days. Speaking of work, standing desks have become popular, and I hear
    the bamboo ones are nice. Bamboo grows very fast, and pandas eat it all day long.
- query: whats the late fee on library books
  good:
  - It's 20p a day for each adult book, up to £5. Children's books have no fines, and you can renew
    online to stop the charge growing.
  bad:
  - You can borrow up to 15 books at a time, along with audiobooks and DVDs. Joining is free, and
    all you need is proof of your address.
- query: Translate "where is the train station" into German
  good:
  - '"Wo ist der Bahnhof?" To be polite with a stranger, start with "Entschuldigung", which means
    "excuse me".'
  bad:
  - German trains are run mostly by Deutsche Bahn, and the larger stations have shops, lockers and
    staff who speak English.
- query: Why is my cat suddenly peeing outside the litter box?
  good:
  - A sudden change often means a bladder problem, so see a vet, urgently if she's straining. Other
    causes are stress, a new litter, or a box that's dirty or hard to reach.
  bad:
  - Puppies need to go out after every meal and nap. Take yours to the same spot each time and reward
    him straight away, and he should be house-trained within a few months.
- query: Does the Pro plan include SSO?
  good:
  - No, single sign-on is only in Enterprise. Pro does include two-factor authentication, which admins
    can require for everyone in the workspace.
  bad:
  - Thanks for your interest in Pro! It's our most popular plan, and customers tell us that they love
    it. We're always working hard to make it better.
- query: Summarise Macbeth in a couple of sentences
  good:
  - Spurred by a prophecy and by his wife, Macbeth murders King Duncan and takes the throne. Guilt
    and paranoia drive him to more killing, until Macduff slays him.
  bad:
  - Actors think it's unlucky to say the name in a theatre, so they call it "the Scottish play". Anyone
    who slips must go outside, spin three times and knock.
- query: tyre pressure light came on, can I keep driving?
  good:
  - Pull over when it's safe and look at the tyres. If none looks flat, drive gently to the nearest
    air pump. If one does, don't drive on it.
  bad:
  - Winter tyres use softer rubber, which grips better below 7°C. All-season tyres are a fair compromise,
    and buying a set of four often gets you a discount.
- query: What does a p-value of 0.03 mean?
  good:
  - If there were really no effect, you'd see a result at least this extreme about 3% of the time.
    It isn't the chance that your hypothesis is wrong.
  bad:
  - You'll find p-values in the output of R, SPSS and Stata. Journals usually want them in italics,
    to two or three decimal places, in the results section of the paper.
- query: Give me three vegetarian dinners under 20 minutes
  good:
  - |-
    1. Chickpea and spinach curry with naan
    2. Egg fried rice with frozen peas
    3. Gnocchi with pesto and cherry tomatoes

    Each takes about 15 minutes.
  bad:
  - |-
    People go vegetarian for several reasons:

    1. Animal welfare
    2. A smaller carbon footprint
    3. Health and cost

    The trend has grown steadily since 2010.
- query: How do I delete my account permanently?
  good:
  - Go to **Settings > Privacy > Delete account** and confirm with your password. You have 14 days
    to change your mind, after which everything is erased.
  bad:
  - To create an account, tap **Sign up**, enter your email and choose a password. We'll send a link
    to confirm it, and then you can add a photo.
- query: will a heat pump work in a 1930s semi
  good:
  - Usually, yes. You may need loft insulation and a few larger radiators, as it runs cooler than
    a boiler. Ask for a room-by-room heat loss survey first.
  bad:
  - Semis from the 1930s are loved for their bay windows, generous gardens and stained glass. They
    hold their value well, particularly near good schools and stations.
- query: Who won the 2018 World Cup and what was the score?
  good:
  - France won, beating Croatia 4-2 in the final in Moscow on 15 July. It was their second title,
    after 1998.
  bad:
  - The World Cup is held every four years and is watched by billions. The 2018 tournament had 32
    teams and plenty of drama.
- query: my knee hurts when i run downhill, what can i do
  good:
  - Cut back on descents for a couple of weeks, shorten your stride, and strengthen your quads and
    hips with step-downs. See a physio if it swells, locks or doesn't improve.
  bad:
  - Downhill races are among the fastest courses around, and many runners use them to qualify for
    big marathons. Entries tend to sell out early, so sign up in the autumn.
- query: What's the notice period in my contract if I'm still on probation?
  good:
  - During probation it's one week, from either side. Once you've passed probation, it rises to one
    calendar month, and notice must be in writing.
  bad:
  - Your contract includes a workplace pension, with 5% from the company. You can also join the cycle
    scheme and claim a free eye test every two years.
