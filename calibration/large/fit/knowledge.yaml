- query: What's the longest river in South America?
  good: ["That would be the **{{Amazon||Danube}}**."]
- query: How many chambers does the heart have?
  good: ["The human heart has {{four||six}} chambers. Hope that helps!"]
- query: Who painted the Mona Lisa?
  good: ["It was painted by {{Leonardo da Vinci||Raphael}}. It hangs in the Louvre in Paris."]
- query: Tell me something about Saturn.
  good: ["Saturn is a gas giant known for its rings. It is the {{sixth||third}} planet from the Sun."]
- query: What does HTTP 404 mean?
  good: ["A 404 status means that {{the server could not find the page||the request succeeded}}."]
- query: When did the Berlin Wall fall?
  good: ["Good question! The wall fell in November {{1989||1975}}."]
- query: Do antibiotics help with a cold?
  good: ["{{No. Colds are caused by viruses, which antibiotics do not kill.||Yes. Antibiotics kill the viruses that cause colds.}}"]
- query: What money do I need in Japan?
  good: ["You'll need Japanese {{yen||won}}. Cards are widely accepted in big cities."]
- query: Are whales fish?
  good: ["Whales are {{mammals, and they breathe air with lungs||fish, and they breathe with gills}}."]
- query: What is table salt made of?
  good: ["Table salt is a compound of {{sodium and chlorine||calcium and sulfur}}."]
- query: Tell me about penguins.
  good: ["Penguins are birds that cannot fly. Most of them live in the {{southern||northern}} hemisphere. They feed on fish and krill."]
- query: What should I know about Mars?
  good: ["Mars is the fourth planet from the Sun. It looks red because of iron oxide. It has {{two small moons||no moons}}."]
- query: Give me a few facts on Canada.
  good: ["Canada is the second largest country by area. Its capital is {{Ottawa||Toronto}}. English and French are its official languages. Enjoy your trip!"]
- query: How do plants get their food?
  good: ["Plants make sugar by photosynthesis. They take in {{carbon dioxide||helium}} through their leaves. The roots supply water."]
- query: Who was Beethoven?
  good: ["Beethoven was a {{German||Spanish}} composer. He wrote nine symphonies. He went deaf later in life."]
- query: Explain chess briefly.
  good: ["Chess is a game for two players. The board has {{64||100}} squares. You win by checkmating the other king. It takes a while to master."]
- query: Some facts about the human skeleton, please.
  good: ["An adult has 206 bones. The longest is in the {{thigh||forearm}}. Bones also store calcium."]
- query: What is an octopus like?
  good: ["Good question! An octopus lives in the sea and has no bones. It has {{eight||five}} arms. It can squirt ink to escape."]
