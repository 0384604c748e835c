classes:
  temperature: temperature; temp; body temperature
  chest: chest; chest wall; thorax; breastbone; sternum; ribcage; rib cage
  airway: airway; air passage; windpipe; trachea; respiratory (tract|passage|system); bronchi; lung; breathing passage
  nose: nose; nostril; nasal (passage|cavity|airway); nares
  blocked: =blocked; stuffy; =stuffed; congested; clogged; =plugged; bunged; obstructed; stopped up
  breathing: breathe; breathing; breath; respiration
  sputum: sputum; phlegm; mucus; mucous; gunk; catarrh
  sputum_color: |
    green; greenish; yellow; yellowish; white; whitish; clear; brown; rusty; rust colored; thick; purulent; colored; discolored; yellow green; mucoid; frothy
  felt_in: in; of; across; over; on; around; inside; within; to; at; under; behind; throughout; (related|relating|localized|attributed|specific|pertaining) to; associated with; involving; affecting; along; from

concepts:
  pain:
    name_zh: 疼痛
    terms: pain; =painful; =hurts; =hurting; =ache; =aches
    absent: painless; pain free
  respiratory_symptom:
    name: Respiratory symptoms
    name_zh: 呼吸道症状
    terms: (respiratory|resp|breathing related) (symptom|complaint|=sx|issue|problem|concern|sign)
  nasal_symptom:
    name: Nasal symptoms
    name_zh: 鼻部症状
    broader: respiratory_symptom
    terms: (nasal|nose|upper respiratory|URI|URTI|cold|cold like) (symptom|complaint|=sx|issue|problem)

  fever:
    terms: |
      fever; feaver; fevar; feverish; feverishness; febrile; pyrexia; pyrexial; pyrexic; hyperthermia; PUO; FUO; =f / =c; burning up
      (elevated|raised|increased|rising|spiking|elevation (in|of)|(rise|increase|spike) in) [his|her|my|the] {temperature}
      {temperature} (spike|elevation|rise); {temperature} [{be}] [{very}] (elevated|raised|up|increased)
      (run|ran|spike|has|have|had|got) a {temperature}; (feel|felt) [{very}] (hot|warm); (hot|warm) to [the] touch
    mild: subfebrile; low grade {temperature}; febricula; slight {temperature}
    severe: hyperpyrexia; high [grade] {temperature}; {temperature} {be} [{very}] high
    absent: |
      afebrile; apyrexial; apyrexic; apyretic; afeb; nonfebrile; normothermic; AVSS; normal {temperature}
      {temperature} [:] [{be}] (normal|wnl|within normal (limits|range))
  chills:
    terms: =chills; =chill; rigor; shiver; shivery; =f / =c; the shakes

  cough:
    broader: respiratory_symptom
    terms: cough; caugh; coff; couhg; tussis; =hacking
  productive_cough:
    broader: cough
    terms: |
      (productive|wet|moist|chesty|phlegmy|loose|rattling) cough; cough [{be}] [,] productive; expectoration; expectorate
      cough ~3 (with|producing|of|bringing up) ~3 {sputum}; (cough|bring|brought|hack|spit) up ~3 {sputum}
      [{sputum_color}] (sputum|phlegm) [production]; cough up ~2 {sputum_color} stuff
  dry_cough:
    broader: cough
    terms: (dry|non productive|nonproductive|unproductive|tickly) [,] [hacking|tickly|persistent|irritating] cough; cough [{be}] [,] (dry|non productive|nonproductive)

  dyspnea:
    name: Shortness of breath
    broader: respiratory_symptom
    terms: |
      dyspnea; dyspneic; dyspnoeic; dypsnea; dispnea; =sob; s . o . b; DIB; breathless; breathlessness; (short|shortness|shortnes) of (breath|breth|air|wind); out of (breath|puff); =winded; air hunger
      {trouble} [in|with|of|while|when] [his|her|my] {breathing}; {trouble} to breathe; hard to breathe; work of breathing
      (breathing|breath|respiratory) (difficulty|distress); breathing (trouble|problem|issue|discomfort); breathing {be} [{very}] (difficult|hard|labored|a struggle|heavy|worse)
      ({cannot} [seem to]|{trouble} [to|in]) (catch|get) [{det}] (breath|enough air|air); {cannot} breathe; {cannot} (take|get) a (full|deep) breath; not getting enough air
      (gasp|fight|struggle) for (air|breath); gasping; suffocating; breath shortness
    absent: |
      breathing [{be}] (normal|normally|comfortably|easily|fine|unlabored); (normal|unlabored|easy) (breathing|respirations|work of breathing); eupneic
  exertional_dyspnea:
    name: Shortness of breath on exertion
    broader: dyspnea
    terms: |
      DOE; =soboe; exertional (dyspnea|breathlessness|shortness of breath|=sob)
      (dyspnea|=sob|breathless|breathlessness|(short|shortness|out) of breath|winded) [even|especially|worse] (on|upon|with|during|after|when|while) ~2 (exertion|exercise|effort|activity|walk|climb|stairs)
  wheezing:
    broader: respiratory_symptom
    terms: wheeze; weeze; wheezy; whistling ~2 (breathing|breath|chest)

  chest_pain:
    broader: pain
    terms: |
      {chest} [area|region] {pain}; =cp; C/P; (thoracic|retrosternal|substernal|precordial|sternal) {pain}; thoracalgia; sore chest
      {pain} ~2 {felt_in} [{det}] [(center|centre|middle|front|side) of {det}] [{side}|upper|lower|central|anterior] [side of {det}] {chest}
      {pain} ~2 {felt_in} [{det}] ~2 (or|and|/) [{det}] {chest}; chest (or|and|/) ~2 {pain}
      chest ~3 {hurts}; chest (tightness|pressure) (or|and|/) {pain}
  pleuritic_pain:
    name: Pain on breathing
    broader: chest_pain
    terms: |
      pleuritic [chest] {pain}; pleuritic CP; pleurisy; pleurodynia; painful (breathing|respiration|inspiration)
      [chest] ({pain}|=hurts) [that|which] [is] [worse|worsens|worsened|worsening|increases|aggravated|exacerbated] (on|upon|with|when|while|during|to|by) [I|he|she] [take|taking] [a] [deep] ({breathing}|inspiration|inhale|inhalation)
  chest_tightness:
    terms: |
      chest (tightness|pressure|heaviness|constriction); (tight|heavy) chest; tight chested; chest {be} [{very}] (tight|heavy)
      (tightness|pressure|heaviness|weight) {felt_in} [{det}] chest; chest {pain} (or|and|/) (tightness|pressure)
  airway_pain:
    name_zh: 气道疼痛
    broader: pain
    terms: |
      ({airway}|respiratory) [related] {pain}; {airway} ~2 {hurts}; {airway} (or|and|/) ~1 {pain}
      ({pain}|burning) ~2 {felt_in} [{det}] [upper|lower] {airway}; {pain} ~2 {felt_in} [{det}] ~2 (or|and|/) [{det}] [upper|lower] {airway}
      ({pain}|=hurts) (on|upon|with|when|while|during|from) [I|he|she] cough; painful cough
  sore_throat:
    broader: pain
    terms: |
      (sore|scratchy|painful|raw|irritated|burning) throat; throat ({pain}|irritation); pharyngalgia; pharyngeal {pain}; throat ~3 ({hurts}|scratchy|raw|on fire)
      {pain} ~1 {felt_in} [{det}] [back of {det}] throat; {pain} ~2 {felt_in} [{det}] ~2 (or|and|/) [{det}] throat; throat (or|and|/) ~1 {pain}

  nasal_congestion:
    broader: nasal_symptom
    terms: |
      (nasal|nose|sinus) (congestion|blockage|obstruction|stuffiness|block); congestion; stuffiness; =congested; (stuffed|bunged|blocked) up
      {blocked} [up] [(or|and|/|,) runny] {nose}; {nose} [{be}] [{very}] [completely] {blocked}; {blocked} sinuses; nasally congested
      (congestion|blockage|obstruction|stuffiness) (in|of) [{det}] {nose}; ({cannot}|{trouble}) [in] breathe (through|out of) [{det}] {nose}
  runny_nose:
    broader: nasal_symptom
    terms: |
      (runny|running|drippy|dripping|streaming|snotty|watery) [(or|and|/|,) {blocked}] nose; rhinorrhea; rhinorea; coryza; coryzal [symptoms]; sniffle; snot
      nasal [congestion (and|or|/)] (discharge|drainage|drip|secretion); nose [{be}|keeps|won't stop] [{very}] (runny|run|drip|stream); (discharge|mucus) from [{det}] nose
  sneezing:
    broader: nasal_symptom
    terms: sneeze; sternutation

ignore: |
  cough (syrup|drop|medicine|medication|mixture|suppressant|reflex|lozenge); fever (reducer|medication|medicine|clinic|blister); cabin fever
  pain (killer|medication|medicine|reliever|clinic|management|score|scale); (pulmonary|vascular|venous|hepatic|chest|lung|pelvic|traffic|conjunctival) congestion
  sputum (culture|sample|smear|cytology); (yellow|rheumatic|scarlet|typhoid|dengue|glandular|Q) fever; hacking (into|attempt); cough impulse
  (whooping cough|pertussis) (vaccine|vaccination|jab|booster|shot)
