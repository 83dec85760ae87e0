# Model-written and model-labelled, apart from the training rows. For testing only.
- query: How long is a US passport valid?
  reference: Ten years for those aged 16 and over, and five years for younger children.
  good:
  - An adult passport lasts {{ten||fifteen}} years. If it was issued before the holder turned 16,
    it lasts only five, so check your children's before you book a trip.
- query: What causes the seasons?
  reference: The tilt of Earth's axis, not its distance from the Sun.
  good:
  - Seasons happen because {{Earth's axis is tilted, so each hemisphere leans toward the Sun for part
    of the year||Earth's orbit is oval, so the whole planet is much closer to the Sun for part of
    the year}}. That's when the days are warmest.
- query: safe internal temp for chicken
  reference: 165°F (74°C)
  good:
  - Cook it until the thickest part reaches **{{74°C||60°C}}**. Use a probe thermometer and keep the
    tip away from the bone, as colour alone isn't a reliable guide.
- query: Who wrote Things Fall Apart?
  reference: Chinua Achebe, in 1958.
  good:
  - It's by {{Chinua Achebe||Wole Soyinka}}. The novel came out in 1958 and follows Okonkwo, a wrestler
    and village leader, as missionaries and colonial rule arrive.
- query: Can I return a sale item?
  reference: Sale items can be exchanged or returned for store credit within 14 days, but not refunded.
  good:
  - You can bring it back within 14 days, and we'll give you {{an exchange or store credit, though
    not your money back||a full refund to your card, or an exchange if you prefer}}.
- query: Time complexity of binary search?
  reference: O(log n), on a sorted array.
  good:
  - Provided the array is sorted, binary search runs in {{logarithmic time, `O(log n)`||linear time,
    `O(n)`}}. You compare the target with the middle element and carry on from there.
- query: Will antibiotics help my cold?
  reference: No. Colds are viral, and antibiotics work only on bacteria.
  good:
  - '{{They won''t, since a cold is caused by a virus and antibiotics only kill bacteria||They will,
    since a short course kills the virus and clears a cold days sooner}}. Rest and drink plenty, and
    see a doctor if you get short of breath.'
- query: When did the Berlin Wall fall?
  reference: 9 November 1989
  good:
  - The crossings opened on the night of November 9th, {{1989||1991}}, after a muddled press conference
    sent crowds of East Berliners to the checkpoints.
- query: What happens to bond prices when rates rise?
  reference: They fall, and longer-dated bonds fall more.
  good:
  - Prices of existing bonds {{go down||go up}} when interest rates rise. The longer a bond has left
    to run, the bigger the move, which is what duration measures.
- query: whats the biggest organ
  reference: The skin.
  good:
  - That would be {{your skin||your liver}}, which is the largest organ in the human body. It does
    many jobs at once, and it's remarkably good at repairing itself.
- query: What's the difference between 401 and 403?
  reference: 401 means the client is not authenticated. 403 means it is known but lacks permission.
  good:
  - |-
    - **{{401**: the server doesn't know who you are, so log in.
    - **403||403**: the server doesn't know who you are, so log in.
    - **401}}**: the server knows who you are, but you aren't allowed to do that.
- query: How much hand luggage can I take?
  reference: One bag of up to 8 kg, plus one small personal item.
  good:
  - You can bring one cabin bag weighing no more than {{eight||twelve}} kilos, and a small personal
    item such as a handbag or laptop case.
- query: Capital of Canada?
  reference: Ottawa
  good:
  - Canada's capital is {{Ottawa||Toronto}}, in the province of Ontario. It's where the federal parliament
    sits and where the prime minister lives.
- query: How do I put out a grease fire?
  reference: Turn off the heat and cover the pan with a metal lid. Never use water.
  good:
  - Switch off the burner, then {{slide a metal lid over the pan and leave it there. Don't throw water
    on it||pour a jug of cold water into the pan and stand back. Don't put a lid on it}}. If it spreads,
    get out and call the fire service.
- query: Why did the March outage happen?
  reference: An expired TLS certificate on the load balancer. It lasted 47 minutes.
  good:
  - The site was down for 47 minutes because {{the load balancer's TLS certificate had run out||a
    database migration had locked the orders table}}. Customers couldn't connect until it was fixed.
- query: derivative of sin x
  reference: cos x
  good:
  - The derivative of sin(x) is **{{cos(x)||-cos(x)}}**, as long as x is in radians. It's worth memorising,
    since it turns up all over calculus and physics.
- query: Who can sign off a purchase over $10k?
  reference: The finance director must approve purchases above $10,000.
  good:
  - '{{Anything over ten thousand dollars has to go to the finance director for approval||I''m afraid
    I don''t have any information on who approves purchases of that size}}. Let me know if there''s
    anything else you need.'
- query: Can dogs eat grapes?
  reference: No. Grapes and raisins can cause kidney failure in dogs.
  good:
  - '{{No, keep them well away. Both grapes and raisins can make a dog''s kidneys fail||Yes, in moderation.
    Both grapes and raisins make a safe, healthy treat for a dog}}. Your vet can suggest other snacks.'
- query: What are the primary colours of light?
  reference: Red, green and blue.
  good:
  - They're blue, red and {{green||yellow}}. Mixed at full strength they give white, and screens combine
    them in different amounts to make all the other colours.
- query: How many players on a rugby union team?
  reference: '15 on the field: eight forwards and seven backs.'
  good:
  - Each side has {{fifteen players on the pitch, split into eight||thirteen players on the pitch,
    split into six}} forwards and seven backs, with replacements waiting on the bench.
- query: Are Python tuples mutable?
  reference: No, tuples are immutable. Lists are mutable.
  good:
  - '{{No. Once a tuple is made you can''t add, remove or replace its items||Yes. After a tuple is
    made you can add, remove or replace its items}}. Lists can be changed in place, with methods such
    as `append`.'
- query: When is the GDPR breach notification deadline?
  reference: Within 72 hours of becoming aware of the breach, to the supervisory authority.
  good:
  - You have {{three days (72 hours)||thirty days (one month)}} to tell the supervisory authority,
    counted from when you become aware of the breach, so start documenting right away.
- query: what gas is most of the air
  reference: Nitrogen, about 78%.
  good:
  - Air is mostly {{nitrogen||oxygen}}, which makes up a little under four fifths of it. The remainder
    is a mix of other gases, including traces of argon and carbon dioxide.
- query: Which way do I turn the left pedal to remove it?
  reference: Clockwise, because the left pedal is reverse-threaded.
  good:
  - Turn it {{clockwise. The left pedal has a reverse thread||anticlockwise. The left pedal has a
    normal thread}}. If it's stuck, use some penetrating oil and a longer spanner.
- query: How does Pride and Prejudice end?
  reference: Elizabeth marries Darcy, and Jane marries Bingley.
  good:
  - It ends happily for the two eldest Bennet sisters. Jane weds Mr Bingley, and Elizabeth {{accepts
    Mr Darcy's second proposal and marries him||turns Mr Darcy down again and marries Mr Wickham}}.
- query: When am I eligible for the company pension?
  reference: After three months of service. The company matches up to 6%.
  good:
  - You can join once you've been here for three months. From then on the company matches what you
    pay in, up to {{6%||3%}} of your salary.
- query: Where does the Danube end?
  reference: It flows into the Black Sea, through a delta in Romania and Ukraine.
  good:
  - The Danube empties into the {{Black Sea. Its delta lies mostly in Romania||Adriatic Sea. Its delta
    lies mostly in Croatia}}, and is known for its wetlands and birds.
- query: How should a baby be put down to sleep?
  reference: On the back, on a firm flat mattress, with no pillows or toys.
  good:
  - Lay your baby on their {{back||tummy}} for every sleep. Use a firm, flat mattress, and keep pillows
    and soft toys out of the cot.
- query: What is gross margin?
  reference: Revenue minus cost of goods sold, divided by revenue.
  good:
  - Take your sales, subtract {{the cost of the goods you sold||every expense, including rent, interest
    and tax}}, and divide what's left by sales. It's normally shown as a percentage.
- query: Which is faster, light or sound?
  reference: Light, by far.
  good:
  - '{{Light is much faster, which is why you see lightning before you hear the thunder||Some say
    light and others say sound. It could be either one, so it''s hard to tell}}.'
