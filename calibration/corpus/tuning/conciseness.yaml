# Model-written and model-labelled.
- query: "How do I set up SSH key login to my server?"
  good:
    - |
      1. **Create a key** on your own machine:
         ```bash
         ssh-keygen -t ed25519
         ```
      2. **Copy it to the server:**
         ```bash
         ssh-copy-id user@your-server
         ```
      3. **Test it** with `ssh user@your-server`. You shouldn't be asked for the account password.
      4. **Turn off passwords** by setting `PasswordAuthentication no` in `/etc/ssh/sshd_config`, then run `sudo systemctl reload ssh`.

      Keep your current session open until a second login works, so a mistake can't lock you out.
  bad:
    - |
      Great question! Setting up SSH key login is something many people want to do, and I'd be happy to walk you through how to set up SSH key login on your server. Let's dive right in.

      Run `ssh-keygen -t ed25519` to create a key. This creates the key. Then run `ssh-copy-id user@your-server`, which copies the key you just created.

      **In summary:** first you create a key, and then you copy it to the server. Once you've done those two things, you'll have set up SSH key login. I hope this helps!
- query: "How many tablespoons are in a quarter cup?"
  good:
    - |
      There are **4 tablespoons** in a quarter cup (US measures).
  bad:
    - |
      When you're cooking or baking, it's often useful to convert between units. Cups and tablespoons are both measures of volume, and they've been standard in American recipes since the late nineteenth century. A quarter cup contains **4 tablespoons**. In other words, if you measure out four tablespoons, you'll have a quarter of a cup. Accurate measuring is an important part of getting good results in the kitchen.
- query: "Plan me two days in Kyoto."
  good:
    - |
      **Day 1: East**
      - 7:00 Kiyomizu-dera, before the crowds
      - 9:30 Walk the Sannenzaka lanes to Yasaka Shrine
      - 12:30 Lunch at Nishiki Market
      - 15:00 Silver Pavilion and the Philosopher's Path
      - 19:00 Dinner in Pontocho

      **Day 2: South and west**
      - 7:00 Fushimi Inari; turn back at the Yotsutsuji viewpoint
      - 11:00 Train to Arashiyama for Tenryu-ji and the bamboo grove
      - 15:30 Golden Pavilion, by taxi
      - 18:30 Evening stroll in Gion

      Get an IC card for trains and buses, and carry cash for temple entry.
  bad:
    - |
      Kyoto is a truly wonderful destination, and two days there is sure to be memorable. Planning a trip can feel overwhelming, as there's so much to see, but don't worry, because I've put together a plan for your two days.

      - **Day 1:** Kiyomizu-dera and Gion
      - **Day 2:** Fushimi Inari and Arashiyama

      Of course, this is only a suggestion. Every traveller is different, and what suits one person may not suit another. Feel free to adapt it to your own preferences, since ultimately the best itinerary is the one that works for you.
- query: "Write a Slack message telling the team the deploy is postponed to tomorrow at 10 because of a failing migration."
  good:
    - |
      Heads up, team: today's deploy is moving to **tomorrow at 10:00** because a database migration is failing. I'll confirm here once it's fixed. Shout if the delay blocks you.
  bad:
    - |
      Hi team, I hope you're all having a good day. I wanted to take a quick moment to reach out and share an update regarding the deploy. The update is that the deploy is being postponed, meaning it won't be going ahead as originally planned. It will instead happen tomorrow at 10. The reason for this postponement is a failing migration. So, just to reiterate, no deploy today, and we'll deploy tomorrow at 10 instead.
- query: "Explain how vaccines create immunity."
  good:
    - |
      A vaccine shows your immune system a harmless version or piece of a germ, called an antigen. Scout cells carry it to the lymph nodes, where they activate the B and T cells that happen to match it. B cells multiply and make antibodies that stick to the germ, while T cells learn to destroy infected cells. After a few weeks the response dies down, but memory cells remain. If the real germ arrives, they react within days instead of weeks, often before you feel ill. Boosters top up that memory or update it for new strains.
  bad:
    - |
      Vaccines create immunity by training your immune system. They show it a harmless piece of a germ, so that it makes antibodies and memory cells. Put another way, the immune system is taught to recognise the germ. You can think of it as a kind of training, in which the body learns what the germ looks like. Because it has learned this, it can recognise the germ. So essentially, vaccines work by training the immune system, and that is how they create immunity.
- query: "Is the pharmacy open on Sunday?"
  good:
    - |
      Yes, from 10 am to 4 pm. The prescription counter closes for lunch between 1 and 1:30.
  bad:
    - |
      Thank you for asking about our opening hours! Yes, the pharmacy is open on Sunday from 10 am to 4 pm. We've been proudly serving the neighbourhood since 1987, and we offer flu jabs, travel advice, passport photos and a wide range of skincare. You may also like to know about our loyalty card, which earns points on most purchases, and our app, which has recently been redesigned with a fresh new look.
- query: "Compare leasing and buying a car."
  good:
    - |
      | | Lease | Buy |
      |---|---|---|
      | Monthly cost | Lower | Higher until paid off |
      | Ownership | None | Yours to keep or sell |
      | Mileage | Capped, often 12,000 a year | Unlimited |
      | Repairs | Mostly under warranty | Yours after the warranty |
      | Leaving early | Expensive | Sell at any time |

      Buying is usually cheaper if you keep the car for six years or more. Leasing suits people who drive predictable distances and want a new car every three years.
  bad:
    - |
      ## Introduction
      Whether to lease or buy is a question that many drivers face. In this answer, I'll compare the two options.

      ## Comparison
      Leasing has lower payments, but you don't own the car. Buying costs more each month, but the car is yours.

      ## Key takeaways
      - Leasing: lower payments, no ownership
      - Buying: higher payments, ownership

      ## Conclusion
      As we've seen, leasing means paying less without owning the car, whereas buying means paying more and owning it. Both have their pros and cons.
- query: "Python one-liner to remove duplicates from a list and keep the order?"
  good:
    - |
      ```python
      unique = list(dict.fromkeys(items))
      ```

      This works because dictionaries keep insertion order. The items must be hashable.
  bad:
    - |
      Lists are one of Python's most versatile data structures. They're ordered and mutable, and they can hold values of any type, including duplicates. Python also offers tuples, sets and dictionaries, each with its own strengths.

      ```python
      unique = list(dict.fromkeys(items))
      ```

      As always, remember to test your code, use descriptive variable names and follow PEP 8. It's also good practice to work in a virtual environment and to keep your project under version control.
- query: "My wallet was stolen. What do I need to do?"
  good:
    - |
      Sorry, that's stressful. In this order:

      1. **Freeze your cards** in your banking apps, then call to cancel them and dispute any charges.
      2. **File a police report** and keep the number for banks and insurers.
      3. **Freeze your credit** with all three bureaus if your ID was inside.
      4. **Replace your licence** and insurance cards.
      5. **Update automatic payments** when the new cards arrive.
      6. **Change your locks** if a key was in there with your address.

      Watch your statements for the next three months.
  bad:
    - |
      I'm so sorry to hear that your wallet was stolen. Having a wallet stolen is really upsetting, and it's completely normal to feel upset. Your feelings are valid, and anyone in your position would feel the same way. Please know that you're not alone, as this happens to many people.

      There are some steps you can take, and it's important to take them. **Cancel your cards, file a police report and replace your ID.**

      Once again, I'm very sorry this happened. It really is an upsetting thing to go through.
- query: "Can I put my emergency fund in index funds?"
  good:
    - |
      You can, but it's risky. Stocks can fall 30% or more, and they tend to do so in recessions, just when you're most likely to lose your job. Keep three to six months of expenses in a high-yield savings account or money market fund, where it's stable and available within a day or two. Anything beyond that can go into index funds.
  bad:
    - |
      Before I answer, please note that I'm not a financial adviser and this isn't financial advice. Everyone's situation is different, and I don't know your circumstances. With that said, a savings account is generally safer, because index funds can fall just when you need the money. However, this is general information only and may not apply to you. Rules and markets can change. You should do your own research and consult a qualified professional before making any financial decision.
- query: "Give me a simple pancake recipe."
  good:
    - |
      **Makes 8**

      - 1 cup flour
      - 1 tbsp sugar
      - 2 tsp baking powder
      - Pinch of salt
      - ¾ cup milk
      - 1 egg
      - 2 tbsp melted butter

      1. Whisk the dry ingredients, then stir in the rest until just combined. Lumps are fine.
      2. Heat a lightly greased pan over medium heat.
      3. Pour in ¼ cup of batter and cook until bubbles form, about 2 minutes.
      4. Flip and cook for 1 minute more.
  bad:
    - |
      There's nothing quite like the smell of pancakes on a lazy weekend morning! 🥞 People have been making them for thousands of years, and almost every culture has its own version, from French crêpes to Russian blini. They're loved by children and adults alike, and they have a special way of bringing families together around the table.

      Whisk 1 cup of flour, 2 tsp of baking powder, ¾ cup of milk and an egg. Fry for 2 minutes a side.

      Cooking is all about love, so enjoy the process and make some memories!
- query: "Is it 'affect' or 'effect' in 'this will ___ our budget'?"
  good:
    - |
      **Affect.** You need the verb meaning "to influence". *Effect* is usually the noun, as in "this will have an effect on our budget".
  bad:
    - |
      You're asking whether to use "affect" or "effect" in the sentence "this will ___ our budget". This is a question about two words that are often confused with each other. Having considered your sentence, I can tell you that the right word is "affect". "Effect" would not be the right word here. Therefore, you should choose "affect" rather than "effect" when you write this sentence.
- query: "Summarize the thread with the supplier."
  good:
    - |
      Norvane can't deliver all 5,000 units by 3 June because of a resin shortage. They've offered 3,000 on time and the rest on 24 June, with 4% off the late batch. Your operations lead says 3,000 covers orders until the 20th, which leaves a four-day gap. Procurement has asked Norvane to air-freight 500 units at its own cost and is waiting for a reply. They need your decision by Friday.
  bad:
    - |
      I've carefully read through the whole thread with the supplier, and I've prepared a summary of it for you below. The thread consists of a number of emails, in which the participants discuss various matters. The main point, and the most important thing to know, is that Norvane will deliver 3,000 units on 3 June and 2,000 on 24 June. That is to say, the delivery will be split in two. That concludes my summary of the supplier thread.
- query: "My Wi-Fi keeps dropping. How do I troubleshoot it?"
  good:
    - |
      First, see whether it happens on one device or all of them.

      **One device**
      - Forget the network and rejoin.
      - Update the Wi-Fi driver and turn off power saving for the adapter.

      **All devices**
      - Restart the router and update its firmware.
      - Move it into the open, away from microwaves and thick walls.
      - Try 5 GHz, or channel 1, 6 or 11 on 2.4 GHz.

      If a wired connection drops too, the fault is in the modem or line, so call your provider.
  bad:
    - |
      Here are some things to try:

      - **Restart your router.** Turn it off and on again.
      - **Reboot the router.** A reboot can often resolve problems.
      - **Power-cycle it.** Unplug the router, then plug it back in.
      - **Move closer.** Being nearer to the router improves the signal.
      - **Reduce the distance.** The signal is weaker when you're far away.

      By restarting your router and moving closer to it, you may be able to stop your Wi-Fi from dropping.
- query: "How often should I water a snake plant?"
  good:
    - |
      About every two to three weeks in summer and once a month in winter, and only when the soil is dry all the way down. Soft, yellow leaves mean you're overdoing it.
  bad:
    - |
      The snake plant, *Dracaena trifasciata*, is native to West Africa and was classed as *Sansevieria* until 2017. Also called mother-in-law's tongue, it's prized for its upright, sword-shaped leaves.

      **Watering:** Every two to three weeks.

      **Varieties:** Popular ones include Laurentii, Moonshine and the compact Hahnii.

      **Propagation:** You can divide the rhizomes or root leaf cuttings.

      **Styling:** It looks striking in a tall ceramic pot, and it suits minimalist interiors.
- query: "What should a freelance design contract include?"
  good:
    - |
      - **Scope:** the deliverables, file formats and number of revision rounds
      - **Timeline:** milestones, and what happens if client feedback is late
      - **Payment:** the fee, deposit, due dates and late charges
      - **Extra work:** your rate for anything outside the scope
      - **Ownership:** rights transfer on final payment, and you keep portfolio use
      - **Cancellation:** the notice period and kill fee
      - **Liability:** capped at the project fee
      - **Disputes:** which jurisdiction's law applies

      For large projects, have a lawyer review your template once.
  bad:
    - |
      Contracts are a very important part of freelancing, and it's important to have one. A good contract is one that includes all the things a contract ought to include, so it's well worth thinking about what goes in it.

      Yours should cover **scope, payment, deadlines and ownership**.

      Each of these is important in its own way, and none should be overlooked. By making sure that you include all of them, you can be confident that they're covered in your contract, which will give you peace of mind.
- query: "What's 15% of 240?"
  good:
    - |
      15% of 240 is **36**.
  bad:
    - |
      Let's work through this step by step.

      **Step 1: Understand the problem.** We need to find 15% of 240.

      **Step 2: Identify the numbers.** The percentage is 15 and the number is 240.

      **Step 3: Calculate.** 0.15 × 240 = 36.

      **Step 4: State the result.** The result is 36.

      **Final answer:** 15% of 240 is **36**. Percentages are useful in many everyday situations, such as shopping and tipping.
- query: "Why did the Western Roman Empire fall?"
  good:
    - |
      Several pressures fed on each other. Repeated civil wars drained the army and made emperors short-lived. Goths, Vandals and others, some pushed west by the Huns, settled inside the borders and formed their own kingdoms. Each lost province meant less tax to pay soldiers, and the Vandal capture of North Africa in 439 removed the richest one. Power passed to generals, and in 476 one of them, Odoacer, deposed the last emperor. The wealthier, better-defended East survived for another thousand years.
  bad:
    - |
      This is a fascinating question, and one that has fascinated historians for a very long time. It's a complex topic with many facets, and there's no simple answer, because it's so complex. Many factors were involved, and a variety of causes played a part. These included invasions, civil wars and falling tax revenue. It's worth noting that no single factor was solely responsible; rather, it was a combination of factors. Ultimately, the fall of Rome remains a complex and fascinating subject.
- query: "Write a product description for a 750 ml insulated steel bottle."
  good:
    - |
      **Cold at the summit, hot at your desk.**

      The Fjell 750 keeps drinks icy for 24 hours or steaming for 12, with double-walled steel that never sweats or holds on to flavours.

      - Leakproof lid with a carry loop
      - Wide mouth that takes ice cubes
      - Fits standard cup holders
      - Dishwasher-safe and BPA-free

      Holds 750 ml, weighs 340 g and comes in five colours.
  bad:
    - |
      Absolutely! I'd be delighted to write a product description for your 750 ml insulated steel bottle. A good description should grab attention and highlight benefits, so I've kept that in mind. Here's what I came up with:

      > The Fjell 750 keeps drinks cold for 24 hours or hot for 12, in leakproof steel.

      This description mentions how long drinks stay cold and how long they stay hot. It also mentions that the bottle is leakproof and made of steel. I hope it's just what you were looking for!
- query: "Can I bring a power bank on a plane?"
  good:
    - |
      Yes, in your carry-on only, never in checked luggage. Up to 100 Wh (about 27,000 mAh) needs no approval, 100–160 Wh needs the airline's permission, and anything bigger is banned. If your bag gets checked at the gate, take the power bank out first. Some airlines also forbid using one during the flight, so check their rules before you travel.
  bad:
    - |
      Yes, you can bring a power bank on a plane, as long as it's under 100 Wh and in your carry-on. It has to go in your hand luggage, not your checked bag. Checked bags are not allowed to contain power banks, so don't pack it in one. Instead, keep it with you in the cabin. As long as it's in the cabin with you and not in the hold, you'll be able to bring it on the plane.
- query: "Write a SQL query for the top 5 customers by revenue this year."
  good:
    - |
      ```sql
      SELECT c.name, SUM(o.total) AS revenue
      FROM orders o
      JOIN customers c ON c.id = o.customer_id
      WHERE o.created_at >= date_trunc('year', current_date)
        AND o.status = 'paid'
      GROUP BY c.id, c.name
      ORDER BY revenue DESC
      LIMIT 5;
      ```

      This is PostgreSQL syntax and counts only paid orders. In MySQL, replace the date condition with `YEAR(o.created_at) = YEAR(CURDATE())`. Adjust the table and column names to match your schema.
  bad:
    - |
      SQL, or Structured Query Language, was developed in the 1970s and is the standard way to talk to relational databases. Businesses often want to know who their best customers are, since that can inform strategy.

      ```sql
      SELECT customer_id, SUM(total) AS revenue FROM orders
      WHERE created_at >= date_trunc('year', current_date)
      GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
      ```

      This query gets the top 5 customers by revenue this year. When you run it, you'll see the top 5 customers, by revenue, for this year, just as you requested.
- query: "How do I answer 'What's your greatest weakness?' in an interview?"
  good:
    - |
      Name a real weakness that isn't central to the job, say what you're doing about it, and give evidence of progress. For example:

      > "I used to hold on to tasks instead of delegating, which slowed my team down. Now I assign an owner to everything at our Monday planning meeting, and our last two projects shipped early."

      Avoid disguised boasts such as "I'm a perfectionist", and keep it under a minute.
  bad:
    - |
      Ah, the dreaded weakness question! It's one of the most common interview questions, and it comes up in a lot of interviews. Many candidates wonder how to answer it, and you're certainly not the first. The good news is that there is a way to answer it, and I'm going to share it with you now.

      **Name a real weakness and explain how you're improving.**

      That's really all there is to it. Just pick a weakness that's real, and then talk about your improvement. You've got this!
- query: "Did my payment go through?"
  good:
    - |
      Yes, your $84.20 payment was received today at 9:14 am, and your balance is now zero. A receipt is on its way to your email.
  bad:
    - |
      Thank you so much for contacting us about your payment. I completely understand that you'd like to know whether it went through, and I'm more than happy to look into that for you. I have now checked your account in our system in order to find out the status. Having done so, I can confirm that your $84.20 payment went through. It was successful, and we have received it. We truly value you as a customer.
- query: "How do I treat a minor burn?"
  good:
    - |
      1. Hold it under cool running water for 20 minutes. Don't use ice or butter.
      2. Take off rings or tight items before it swells.
      3. Cover it loosely with cling film or a non-stick dressing.
      4. Take paracetamol or ibuprofen for pain, and leave blisters intact.

      **Get medical help** if it's bigger than your palm, looks white or charred, is on the face, hands or genitals, or later shows pus or spreading redness.
  bad:
    - |
      The skin is the body's largest organ and has three layers: the epidermis, dermis and hypodermis. It regulates temperature, makes vitamin D and provides our sense of touch. Burns are among the most common household injuries, and people have been treating them since ancient Egypt.

      For a minor burn, **cool it under running water for 20 minutes and cover it loosely**.

      Burn care has advanced greatly over the last century, and researchers are now exploring lab-grown skin and even 3D printing for the most serious cases.
- query: "Which is better for a beginner, acoustic or electric guitar?"
  good:
    - |
      Pick the one that's used in the music you love, because you'll practise more. If you're torn, an electric is easier on the fingers and can be played quietly through headphones, but it needs an amp, so budget about $300. An acoustic costs nearer $180 and needs nothing else, though its heavier strings will hurt for the first few weeks. The skills carry over either way.
  bad:
    - |
      Well, I suppose it could perhaps be said that, generally speaking and in most cases, an electric guitar may possibly be somewhat easier for a beginner, due to the fact that its strings tend to be lighter. That being said, it's worth bearing in mind that this is, at the end of the day, basically a matter of personal preference, and personal preferences do of course vary from one individual person to the next, depending on the person.
- query: "Explain the difference between mean and median with an example."
  good:
    - |
      The **mean** is the total divided by the count. The **median** is the middle value once you sort the numbers.

      Take five salaries: $40k, $45k, $50k, $55k and $310k.
      - Mean: $500k ÷ 5 = **$100k**
      - Median: **$50k**

      One high earner pulls the mean above what four of the five people make, while the median stays put. That's why skewed figures such as incomes and house prices are usually reported as medians.
  bad:
    - |
      Mean and median are two different things, and there's a difference between them, which I'll explain with an example.

      For 1, 2 and 9, the **mean** (the sum divided by the count) is 4, and the **median** (the middle value) is 2.

      ### Recap
      - The mean is the sum divided by the count, and here it's 4.
      - The median is the middle value, and here it's 2.

      ### Bottom line
      The mean is 4 and the median is 2, which shows that they're different.
- query: "Write a polite note declining a wedding invitation."
  good:
    - |
      Dear Maya and Chris,

      Thank you so much for inviting me. I'm sorry to say I can't be there on 14 June, but I'll be thinking of you both and can't wait to see the photos. I'd love to take you out to dinner to celebrate once you're back from your honeymoon.

      Wishing you a wonderful day,

      With love,
      Sam
  bad:
    - |
      Dear Maya and Chris,

      I am writing this note to you in order to respond to the invitation that you sent me, inviting me to your wedding. Thank you for the invitation; I'm grateful and thankful to have been invited. Unfortunately I can't attend. Sadly, I won't be able to be there, which means that I will have to miss it. I'm sorry that I can't come, and I apologise for not being able to make it. Thank you again for the invitation.

      Sam
- query: "What's the keyboard shortcut to reopen a closed tab in Chrome?"
  good:
    - |
      Press **Ctrl+Shift+T**, or **Cmd+Shift+T** on a Mac. Repeat it to bring back earlier tabs.
  bad:
    - |
      Press **Ctrl+Shift+T**. Here are some other shortcuts you might enjoy:

      - **Ctrl+D** bookmarks the page.
      - **Ctrl+J** opens your downloads.
      - **Ctrl+P** prints.
      - **Ctrl+F** searches the page.
      - **F11** goes full screen.

      Chrome also supports themes, extensions and multiple profiles, and it can sync your passwords between devices. Learning shortcuts is a great way to become more productive, and the seconds you save really add up over time.
- query: "How do I get my 8-month-old to sleep through the night?"
  good:
    - |
      Keep the same short routine every evening, with the last feed at the start of it so that feeding isn't the cue for sleep. Put her down drowsy but awake in a dark room. Aim for two naps, with about three hours awake before bed. When she wakes, wait a few minutes, then reassure her briefly without lights or play. Most babies improve within two weeks. Check with your paediatrician before dropping night feeds, especially if weight gain has been slow.
  bad:
    - |
      Sleep is so important for babies, and for parents too. Every baby is unique, and no two babies are the same. What works for one family might not work for another, as all families are different. A consistent bedtime routine and putting her down drowsy but awake usually help. Consistency is key, so try to be consistent. Remember, though, that each child is an individual, and results may vary from baby to baby, since they're all unique.
- query: "What do I need to do before launching my online shop?"
  good:
    - |
      **Legal**
      - Register the business and set up sales tax.
      - Publish returns, shipping and privacy policies.

      **Store**
      - Check prices, stock counts and photos.
      - Place a real order on a phone, then refund it.
      - Confirm that order emails arrive and avoid spam folders.

      **Operations**
      - Weigh packed products so shipping rates are right.
      - Buy packaging for your first 50 orders.

      **Marketing**
      - Install analytics.
      - Schedule a launch email and a week of posts.
  bad:
    - |
      Congratulations on your upcoming launch! 🎉 Launching an online shop is an exciting journey, and in today's fast-paced digital world, e-commerce has never been more popular. Preparation is the key to success, and being well prepared will help you succeed.

      Before launching, **test your checkout, publish your policies and set up tax and shipping**.

      Remember, every successful business started somewhere. Believe in yourself, stay positive and enjoy the ride. Let me know if you have any questions, and don't hesitate to ask if there's anything else you'd like to know!
