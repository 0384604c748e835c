# Everyday words for illnesses, medicines, habits, contacts and ages. Model-written.
classes:
  a_cold: (a|the|my|his|her) (sniffles|snuffles); (stinking|nasty|little|slight|heavy|normal|regular) cold
  went_to: |
    (spent|spend) ~8 in [rural|northern|southern|eastern|western|the]; (flew|got|came|come) (home|over|here|back) from [rural|the]
    (hut|village|farm|camp|clinic|hospital|jungle) in [rural|northern|southern|eastern|western|the]
  tens: twenty; thirty; forty; fifty; sixty
  said_age: |
    I'm; im; I am; he's; she's; (he|she|who) is; who's; {relative} [is]; aged; age; turned
  after_age: and; with; ,; .; =years; now; but; \)
concepts:
  recent_cold:
    terms: |
      cold ~2 (gone|cleared|on the way out|getting better|settled|turned into|went to); cold ~5 (came|come) back
      full of [a] cold; (brought|bring) a cold home; (since|after) ~3 cold (,|.|and|I|last)
  recent_viral_infection:
    terms: |
      (the runs|the trots|tummy upset|upset stomach|stomach upset|dodgy ~1 (chicken|takeaway|meal)) ~7 (ago|earlier|back|before|last (week|month))
      (since|after) a ~1 (bug|virus); (bug|virus|flu|COVID) ~4 (days|week|fortnight) (ago|back|before|earlier)
      viral fever; chest infection ~3 (ago|earlier|before)
      (was|am|I'm|just) over ~2 (virus|bug|flu|infection)
  sick_contact:
    terms: |
      (everyone|everybody|half|whole) ~4 (has|have|got|is down with|are down with) (it|the same|a cold|the flu)
      (pick|picked) ~2 up (from|at); (both|all) (got|came down|turned|fell) ~1 (sick|ill|red|it)
  dark_fish_meal:
    terms: |
      fish (special|dish|sandwich|steak|fillet|curry|salad|restaurant|supper); (some|the|bad|off|dodgy) fish; kingfish; wahoo; yellowtail; escolar
  allergen_exposure:
    terms: |
      (bee|wasp|hornet) (got|bit); (peanut|nut|almond|cashew|shellfish|shrimp|prawn) in (it|them|the)
      (first|new) (dose|tablet|pill) of ~1 (penicillin|amoxicillin|antibiotic); (took|take|taken|started) ~3 (penicillin|amoxicillin|antibiotic) ~4 (minute|hour)
      peanut (butter|sauce|oil); bitten by ~1 (fire ant|ant)
  allergies:
    terms: |
      (got|get|adopted|new|play with|pet|stroke) ~2 (kitten|cat|puppy|rabbit); with the (=dogs|=cats); (cut|mow|mown|fresh) ~1 grass
      =dusting; (same time|this time) (every|each|of) year; springtime; allergy season; Claritin; Zyrtec
  antipsychotic_use:
    terms: something for ~1 (voices|psychosis|hallucination|paranoia|mania); (psychiatrist|psych ward) ~5 (start|gave|put|inject|prescribe)
  injected_antiemetic:
    terms: (sickness|vomiting) (tablet|pill|injection|medicine|jab); (pill|tablet|jab|med) ~4 (for|to stop) ~2 (nausea|vomiting|sickness|throwing up)
  bronchodilator_use:
    terms: |
      (the|his|her|my) blue (one|pump); asthma pump; breathing treatment
      reliever; puffs of
  copd:
    terms: |
      (bad|damaged|weak) lungs ~3 smoking; smoke ~8 bad lungs; lung disease ~2 smoking; emphasema
      lungs ~1 damaged
  heart_failure:
    terms: (bad|enlarged|poor) heart; heart ~2 (doesn't|does not|isn't) pump; fluid (pill|tablet)
  coronary_disease:
    terms: (blocked|clogged|narrowed|furred) ~1 (artery|arteries); heart trouble
  vasodilator_use:
    terms: (my|his|her|the) (angina|heart) spray; (spray|tablet|pill) under {det} tongue
  calcium_channel_blocker_use:
    terms: amlodopine; lercanidipine
  pneumonia:
    terms: |
      (keep|always) (get|having) ~1 (chest infection|bronchitis); antibiotics ~4 times a year
      (many times|repeated|frequent) (lung|chest) infection; courses of antibiotics ~2 (year|summer|winter)
      (each|every) winter ~5 antibiotics
  osteoporosis:
    terms: bones ~2 (thin|brittle|weak|fragile); fragile bones; bone thinning
  recent_surgery:
    terms: |
      had ~2 (op|operation|surgery) ~5 (ago|last); (home|out) (from|of) [the] hospital after; (my|his|her) (op|operation|surgery)
      (gave birth|had (a|my|her) baby) ~3 (day|week) ago
  immobility:
    terms: |
      (hardly|barely|not) ~2 (off|left) the (couch|sofa); off {det} feet; on crutches; (in|on) (a boot|plaster)
      (got|get|came|stepped) off ~3 (plane|flight); (flew|flight) (home|back); (long|hour) ~1 (coach|train) (ride|trip|journey)
      (flight|drive|drove|flew|plane|car) ~3 (#|{number_word}) hour
      leg in plaster
  unprotected_sex:
    terms: |
      (didn't|did not|not|without|no|never) [use|using] [any] protection; (sex|slept) with ~2 (stranger|someone new|new (guy|man|woman|girl|partner|person))
      met ~3 on (an app|Grindr|Tinder); new (partner|boyfriend|girlfriend); bareback; sleep around
  smoking:
    terms: (#|{tens}|ten) a day for ~2 year; chain smoke; =cigs; =fags; roll ups; smoke (a|#|{tens}|ten|heavily|since|weed)
  heavy_drinking:
    terms: (lot|loads|too much) to drink; =hammered; (got|was|were) =wasted; hungover; hangover; big night [out]; (few|couple) too many; (night|weekend|=evening) (of|out) ~1 drinking
  vaccinated:
    absent: (hasn't|haven't|not|never) had ~2 (needles|injections|immunizations); (don't|didn't|do not) vaccinate; anti vax
  kissing_bug:
    terms: (bitten|bit|bite) ~4 (face|eye|lip) ~3 (night|asleep|sleep); (bug|insect) ~3 (wall|thatch|roof)
  ebola_contact:
    terms: |
      (wash|touch|prepare|bury|buried|handle) ~3 (corpse|dead body|body ~3 (burial|funeral)); (patient|people|villager|relative) ~2 died ~4 (fever|bleeding)
  age_under_2:
    terms: |
      {said_age} [only|just] (#|{number_word}) (=months|=weeks) (and|,|.|with); (the|a|this) baby (is|has); (my|our) little one
      baby (with|who); (newborn|young) baby
  age_2_to_5:
    terms: "{said_age} (2|3|4|5|two|three|four|five) {after_age}"
  age_6_to_17:
    terms: "{said_age} ({from_6_to_17}|six|seven|eight|nine|ten|eleven|twelve) {after_age}"
  age_18_to_39:
    terms: "{said_age} [only] {from_18_to_39} {after_age}"
  age_40_to_59:
    terms: "{said_age} [only] {from_40_to_59} {after_age}"
  age_60_and_over:
    terms: "{said_age} {from_60_to_99} {after_age}; pensioner"
  severe_copd:
    terms: |
      (on|use|need) oxygen at home
  nasal_polyps:
    terms: |
      had polyps (removed|taken out) ~6 (nose|sinus)
  diabetes:
    terms: |
      (have|has) sugar (and|,|.|problem)
