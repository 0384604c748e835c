# Model-written texts for which none of the 49 conditions is an answer.
Not clinical:
  - Sweat the onions in butter, add the rice and stock, and simmer for twenty minutes. Chill before serving.
  - Preheat the oven to 180 C. Cream the butter and sugar, beat in two eggs, fold in the flour and bake for 25 minutes.
  - Season the tuna with salt and pepper, sear it for one minute a side, and serve with lime and sesame.
  - Whisk the yolks with the milk over a low heat, taking care that the custard does not burn. Chill for two hours.
  - The quarterly report shows revenue up 4% on weak demand in Europe. The board will meet on Tuesday.
  - The train to Leeds leaves from platform 4 at 10:15. Passengers are reminded to keep their luggage with them.
  - To reset the router, hold the button for ten seconds and wait until the light stops blinking.
  - United scored twice in the second half and went top of the league, to the delight of the home crowd.
  - Sunny spells at first, with showers spreading from the west by evening and a fresh breeze on the coast.
  - The tenant shall pay the rent on the first day of each month and keep the premises in good repair.
  - It was a dark night, and the old house stood silent at the end of the lane as she searched for the key.
  - Hello, could you tell me your opening hours and whether there is parking?
Another language:
  - Le patient tousse depuis trois jours et se plaint d'une douleur dans la poitrine.
  - Femme de 45 ans, fatigue et palpitations depuis une semaine, sans fièvre.
  - Paciente de 60 años con dolor torácico y disnea desde ayer.
  - Seit drei Tagen Husten und Fieber, dazu Schmerzen beim Atmen.
  - Ho mal di gola e la febbre da due giorni.
  - 咳嗽三天，发热，胸痛。
Another illness:
  - Fell off a ladder onto an outstretched hand. The wrist is deformed and X-ray shows a distal radius fracture.
  - Burning on urination and urinary frequency for two days, with cloudy urine.
  - Pain that began around the navel and moved to the right lower quadrant, with rebound tenderness and guarding.
  - I twisted my ankle playing football and can't put weight on it.
  - Cut my finger on a kitchen knife and it may need stitches.
  - Gradual painless blurring of vision in both eyes, with glare when driving at night.
  - Increasing forgetfulness over two years. She gets lost on familiar streets and leaves the stove on.
  - Thirsty all the time and passing a lot of urine. Random glucose is 19.
  - Constipated for a week, with hard stools and straining.
  - Scaly silver plaques on both elbows for years, and pitted nails.
  - Here for a routine check and a repeat prescription. No complaints.
  - Sudden right arm weakness and loss of speech an hour ago.
