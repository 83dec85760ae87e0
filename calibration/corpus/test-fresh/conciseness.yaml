# Model-written and model-labelled, apart from the training rows. For testing only.
- query: What time zone is Denver in?
  good:
  - 'Denver is on Mountain Time: UTC-7 in winter and UTC-6 during daylight saving.'
  bad:
  - That's a good question, and time zones can certainly be confusing. Denver is on Mountain Time.
    In other words, the time zone that Denver uses is the Mountain one.
- query: How do I change a flat tyre?
  good:
  - |-
    1. Park on firm, level ground with the handbrake and hazards on.
    2. Loosen the wheel nuts half a turn.
    3. Jack the car up at the marked point, and never get under it.
    4. Remove the nuts and swap the wheel.
    5. Hand-tighten, lower the car, then tighten fully in a star pattern.
    6. Check the spare's pressure, and keep under 50 mph if it's a space-saver.
  bad:
  - Changing a flat tyre is something many drivers wonder about, and it's a useful thing to know.
    Basically, you jack up the car and swap the wheel. That is to say, the flat one comes off and
    the spare goes on, so the wheel has been swapped.
- query: is the pool open sunday
  good:
  - Yes, from 8am to 4pm. The last entry is at 3:15.
  bad:
  - Thank you for asking whether the pool is open on Sunday. I'm pleased to tell you that it is open
    on Sunday. So if Sunday is when you'd like to swim, Sunday is fine.
- query: Explain how a mortgage offset account works
  good:
  - It's a savings account linked to your mortgage. Its balance is subtracted from the loan before
    interest is worked out, so with a £200,000 loan and £30,000 saved, you pay interest on £170,000.
    You earn nothing on the savings but can withdraw them at any time. Rates tend to be slightly higher,
    so it suits people with large balances.
  bad:
  - An offset account offsets your mortgage. What this means is that your savings are set against
    the loan, reducing interest. Put another way, interest is reduced because savings count against
    the loan. So, essentially, you pay less interest, thanks to your savings being offset.
- query: git command to list branches
  good:
  - '`git branch` lists local branches. Add `-a` to include remote ones.'
  bad:
  - Git was created by Linus Torvalds in 2005 and is now the most widely used version control system.
    Branches are one of its best-loved features, and teams use many workflows around them. Run `git
    branch`. Mercurial and Subversion have branches too.
- query: What should I pack for three days of hiking in October?
  good:
  - |-
    - **Wear:** wool base layers, a fleece, waterproofs, hat, gloves and spare socks
    - **Sleep:** tent, insulated mat and a bag rated to -5°C
    - **Eat:** stove, fuel, about 3,000 kcal a day and a water filter
    - **Safety:** map, compass, head torch, first aid kit and power bank

    It gets dark early, so keep the torch within reach.
  bad:
  - Packing is a very personal matter, and there's no single right answer, since everyone is different.
    It really depends. That said, bring warm layers and a tent. Of course, what works for one person
    may not work for another, so do what works for you.
- query: How many ml in a tablespoon?
  good:
  - 15 ml, except in Australia, where it's 20 ml.
  bad:
  - You'd like to know how many millilitres are in a tablespoon. Let me help you with that. The answer
    to your question is 15 ml. I hope that this helps to answer your question!
- query: Write an email moving our meeting to Thursday
  good:
  - |-
    Hi Jo,

    Something has come up on Tuesday. Could we move our meeting to Thursday at 2pm? If that doesn't suit you, I'm also free on Friday morning.

    Thanks,
    Raj
  bad:
  - |-
    Hi Jo,

    I am writing this email to write to you about our meeting. The reason I am writing is that I wanted to reach out and ask about moving it. I was wondering if it might possibly be possible to move it to Thursday. So, in short, I'm asking about Thursday.

    Raj
- query: Signs of a stroke?
  good:
  - 'Think **FAST**: a drooping **face**, weakness in one **arm**, slurred **speech**, and **time**
    to call an ambulance. Sudden loss of vision, confusion or a severe headache can also be signs.
    Call even if the symptoms pass, and note when they began.'
  bad:
  - As an AI, I'm not a doctor and can't give medical advice. This is general information only, and
    is not medical advice. Signs include a drooping face and slurred speech. Please remember that
    I am not a medical professional, and that this isn't a substitute for one.
- query: Can I freeze hummus?
  good:
  - Yes, for up to four months. Leave room in the tub, thaw it in the fridge, and stir in a little
    olive oil to bring the texture back. Small portions thaw faster, so freeze it in several tubs.
    Once thawed, eat it within three days and don't refreeze it.
  bad:
  - Yes, you can freeze hummus. Hummus can be frozen. Freezing is an option for hummus, so if you
    have hummus that you want to freeze, go ahead and freeze it.
- query: Compare TCP and UDP
  good:
  - |-
    | | TCP | UDP |
    |---|---|---|
    | Connection | Handshake first | None |
    | Delivery | Guaranteed, in order | Best effort |
    | Overhead | Higher | Lower |
    | Used for | Web, email, files | Calls, games, DNS |

    Choose TCP when every byte must arrive, and UDP when late data is useless.
  bad:
  - In today's fast-paced digital world, networking is more important than ever. Let's dive in and
    explore this fascinating topic together. TCP is reliable and UDP is fast. As we have seen, each
    has its own unique strengths in our ever-changing landscape.
- query: whats my balance
  good:
  - Your current account has £284.19 available.
  bad:
  - I'd be delighted to help with your balance today. I have now gone ahead and looked up your balance
    for you. Having looked it up, I can confirm that it is £284.19. That's your balance as it stands.
- query: Why do leaves change colour?
  good:
  - As days shorten, trees stop making green chlorophyll and break down what's left. That uncovers
    yellow and orange pigments that were there all summer. Some trees also make red anthocyanins from
    trapped sugar, which is why sunny days and cool nights give the brightest reds. Once those pigments
    break down too, only brown tannins remain, and the tree seals off the leaf and drops it.
  bad:
  - Ah, autumn! Who doesn't love a crisp walk, a cosy jumper and a hot drink? Poets have written about
    it for centuries, and tourists travel far to see it. Chlorophyll fades, revealing other pigments.
    Nature truly is amazing, isn't it?
- query: How do I reset the router?
  good:
  - Hold the pinhole button on the back for ten seconds, until the light flashes. This erases your
    settings, so you'll need the default Wi-Fi password from the label to reconnect. It takes about
    three minutes to restart. If your provider gave you a broadband username, have it ready, as you'll
    need to enter it again.
  bad:
  - |-
    ## Overview
    This guide explains how to reset the router.

    ## Steps
    Hold the reset button for ten seconds.

    ## Summary
    To reset the router, hold the reset button for ten seconds.

    ## Key takeaway
    Hold the button for ten seconds.
- query: Who painted The Night Watch?
  good:
  - Rembrandt, in 1642.
  bad:
  - Rembrandt. Amsterdam, where it hangs, has more than 1,200 bridges and is famous for cycling. The
    museum has a pleasant café and a gift shop, and the nearby park is good for picnics in summer.
- query: Summarise today's standup
  good:
  - |-
    - Payments: the retry bug is fixed and ships today.
    - Search: blocked on the new index, and Lee is chasing infra.
    - Mobile: the beta goes to 200 users on Thursday.

    Decision: the pricing page moves to next sprint.
  bad:
  - Here is a summary of the standup, summarising what was discussed. A number of things were discussed
    by the various people who attended. One thing discussed was that the retry bug is fixed. Overall,
    it was a meeting in which updates were shared.
- query: do you ship to norway
  good:
  - We do! It costs €12 and takes 4 to 6 working days, with VAT included at checkout.
  bad:
  - We do ship to Norway. We also ship to Chile for €25, Japan for €22, Kenya for €28, Canada for
    €18 and Peru for €26. Our warehouse moved in 2019, and our boxes were redesigned last spring.
- query: How do I read a JSON file in Python and handle a missing file?
  good:
  - |-
    ```python
    import json

    try:
        with open("data.json", encoding="utf-8") as f:
            data = json.load(f)
    except FileNotFoundError:
        data = dict()
    ```
    A malformed file raises `json.JSONDecodeError`, which you can catch separately.
  bad:
  - Sure! I can definitely help with that. Before we begin, it's worth noting that there are many
    ways to do things in Python. Without further ado, let's get started. Use `json.load` and catch
    `FileNotFoundError`. And that's it! That's all there is to it. Happy coding!
- query: My order came with the wrong size
  good:
  - Sorry about that! I've emailed you a free return label. Once the courier scans the parcel, we'll
    send the right size, which should take two to three days. Pack the item in its original bag, stick
    the label over the old one, and drop it at any post office by the 20th.
  bad:
  - We're so sorry. We sincerely apologise for the inconvenience, and we deeply regret any inconvenience
    caused. Please accept our apologies. We'll send the right size. Once again, we are truly sorry
    for the inconvenience.
- query: What documents do I need to open a business account?
  good:
  - You'll need photo ID and proof of address for each director, your certificate of incorporation,
    and details of anyone who owns more than 25%. If you're already trading, bring three months of
    statements. Sole traders need only ID, proof of address and a tax reference.
  bad:
  - When it comes to opening a business account, there are certain documents that you will need in
    order to open it. These documents are required. The documents you need are ID and proof of address.
    Once you have these required documents, you'll have the documents required.
- query: 15% of 80?
  good:
  - 15% of 80 is 12.
  bad:
  - Percentages are a way of expressing a number as a part of a hundred, and they're used everywhere
    from shops to science. Let's carefully work through this together. It's 12. Therefore, the final
    answer is 12.
- query: How should I prepare for a colonoscopy?
  good:
  - |-
    Follow your clinic's sheet if it differs from this. Eat low-fibre food for two days, then take only clear liquids the day before, avoiding red or purple drinks. Drink the laxative at the stated times, and stay near a toilet. Ask ahead about blood thinners, iron and diabetes medicines. If you're being sedated, arrange for someone to take you home.

    **The week before**
    Collect the laxative, and book the day off. Buy clear broth, apple juice, pale sports drinks and barrier cream. Stop eating nuts and seeds five days ahead, as they can block the scope.

    **While taking the laxative**
    It usually starts to work within three hours. Chilling it and using a straw helps with the taste. If you feel sick, pause for half an hour, then carry on more slowly. You're ready when what you pass is pale yellow and clear. Ring the clinic if you can't keep it down.

    **On the day**
    Stop all drinks two hours before. Bring a list of your medicines. After sedation, don't drive, drink alcohol or sign anything important for 24 hours. Get urgent help for heavy bleeding, fever or severe pain.
  bad:
  - Preparation is key, and being prepared is important. It's important to prepare properly, because
    good preparation matters. Drink clear liquids and take the laxative. By preparing in this way,
    you'll make sure that you are well prepared.
- query: affect vs effect
  good:
  - '*Affect* is usually the verb (the rain affected the match), and *effect* the noun (the rain had
    an effect).'
  bad:
  - '*Affect* is a verb and *effect* is a noun. So the verb is *affect*, whereas the noun is *effect*.
    If you need a verb, use *affect*, and if you need a noun, use *effect*. Just remember: verb, *affect*;
    noun, *effect*.'
- query: Plan me one day in Edinburgh
  good:
  - |-
    **Morning:** book the castle for 9:30, then walk down the Royal Mile.
    **Lunch:** Victoria Street or the Grassmarket.
    **Afternoon:** climb Arthur's Seat (two hours), or visit the free National Museum if it rains.
    **Evening:** sunset on Calton Hill, then dinner in Leith, 20 minutes away by tram.
  bad:
  - What an exciting trip! You're going to have a wonderful time, as there's so much to see and do,
    with something for everyone. See the castle and the Royal Mile. Whatever you choose, you're sure
    to make memories that last a lifetime. Have an amazing, wonderful trip!
- query: Is the API rate limited?
  good:
  - Yes, to 100 requests a minute for each key. Beyond that you get a 429, with a `Retry-After` header
    that says how long to wait. Batch calls count as one request. The `X-Remaining` header shows what's
    left, and Enterprise customers can ask for a higher limit.
  bad:
  - Regarding your question as to whether the API is rate limited, it should be noted that, as a matter
    of fact, it is indeed the case that a limit does exist, and that the limit in question is, at
    this point in time, 100 requests a minute.
- query: how often water a snake plant
  good:
  - Every two to three weeks, and about monthly in winter. Let the soil dry out completely first,
    as overwatering rots the roots. When you do water, soak it and empty the saucer. Wrinkled leaves
    mean it's thirsty, and soft yellow ones mean it's had too much.
  bad:
  - Every two to three weeks. The snake plant comes from West Africa and is also called mother-in-law's
    tongue. Its fibres were once used for bowstrings. Botanists reclassified it in 2017, and it looks
    great in a white pot.
- query: Why was my card declined and what do I do?
  good:
  - The payment was blocked because it came from a new country. Open the app, tap the alert and choose
    **This was me**, then try again. To avoid a repeat, add your travel dates under **Card > Travel**.
    If there's no alert, call the number on the back of your card. You haven't been charged for the
    failed attempt.
  bad:
  - I understand that your card was declined, and that you want to know why it was declined and what
    to do. I completely understand. Those are very understandable questions. It was a fraud block,
    so approve it in the app. I hope that clarifies why it was declined and what to do.
- query: Give me a title for my essay on urban bees
  good:
  - '"Hive and the City: How Bees Are Adapting to Urban Life"'
  bad:
  - 'Choosing a title is an important step, as it''s the first thing that a reader sees. I thought
    about many options and weighed each with care. After much consideration, I''ve settled on one,
    which I''ll now share: "Hive and the City".'
- query: What are my options if I can't pay my tax bill?
  good:
  - |-
    File on time anyway, since the penalty for filing late is separate. Then you can:

    - set up a monthly payment plan online,
    - ask for a pause if you're in hardship, or
    - apply to settle for less, which is rarely granted.

    Interest runs in each case, so pay what you can now.
  bad:
  - There are several options, and the options available will vary. Each option has pros and cons,
    so it's wise to consider the pros and cons of each. One is a payment plan. Ultimately, the best
    option is whichever option is best for your situation.
- query: what's the wifi password in the lobby
  good:
  - The lobby network, Hotel-Guest, has no password. Just accept the terms on the page that opens.
  bad:
  - There's no password. You don't need a password, as the lobby Wi-Fi doesn't have one. Since no
    password is needed, you can connect without entering any password at all.
