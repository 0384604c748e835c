# Signs, test results and clues that are not among the acute-care network's findings. Model-written.
classes:
  film: x ray; xray; CXR; radiograph; CT; imaging; film; scan
  from_101_to_169: |
    101; 102; 103; 104; 105; 106; 107; 108; 109; 110; 111; 112; 113; 114; 115; 116; 117; 118; 119
    120; 121; 122; 123; 124; 125; 126; 127; 128; 129; 130; 131; 132; 133; 134; 135; 136; 137; 138
    139; 140; 141; 142; 143; 144; 145; 146; 147; 148; 149; 150; 151; 152; 153; 154; 155; 156; 157
    158; 159; 160; 161; 162; 163; 164; 165; 166; 167; 168; 169
  from_60_to_92: |
    60; 61; 62; 63; 64; 65; 66; 67; 68; 69; 70; 71; 72; 73; 74; 75; 76; 77; 78; 79; 80; 81; 82; 83
    84; 85; 86; 87; 88; 89; 90; 91; 92
  from_70_to_92: |
    70; 71; 72; 73; 74; 75; 76; 77; 78; 79; 80; 81; 82; 83; 84; 85; 86; 87; 88; 89; 90; 91; 92
  from_24_to_80: |
    24; 25; 26; 27; 28; 29; 30; 31; 32; 33; 34; 35; 36; 37; 38; 39; 40; 41; 42; 43; 44; 45; 46; 47
    48; 49; 50; 51; 52; 53; 54; 55; 56; 57; 58; 59; 60; 61; 62; 63; 64; 65; 66; 67; 68; 69; 70; 71
    72; 73; 74; 75; 76; 77; 78; 79; 80
concepts:
  tachycardia:
    terms: tachycardia; tachycardic; {heart_rate} {from_101_to_169}
  hypotension:
    terms: |
      hypotension; hypotensive; low (blood pressure|BP); in shock
      (BP|blood pressure) [is|was|of] [:] {from_60_to_92} /
  hypoxia:
    terms: |
      hypoxia; hypoxic; hypoxemia; hypoxemic; desaturation; desaturate; cyanosis; cyanotic
      (turn|go|went|lips) ~1 blue
      (SpO2|sat|sats|saturation|SaO2|oximetry) [:] [is|was|of] {from_70_to_92}
  tachypnea:
    terms: |
      tachypnea; tachypneic; (fast|rapid|quick) breathing; breathe (fast|rapidly|quickly|faster)
      hyperventilate; hyperventilation
      (RR|respirations|respiratory rate|resp rate) [:] [is|was|are|of] {from_24_to_80}
  retractions:
    broader: [dyspnea]
    terms: |
      retraction; (subcostal|intercostal|sternal|chest|mild|moderate|marked|with|and|,|no) recession; indrawing; nasal flaring; nostril ~1 flare; grunt; accessory muscle
      (rib|chest|skin) ~3 (suck|pull) in
  crackles:
    terms: crackles; rales; crepitations; creps
  rhonchi:
    terms: rhonchi; rattle ~2 chest; chest (congestion|rattle); chesty
  consolidation:
    terms: |
      consolidation; infiltrate; (lobe|lobar|airspace) (opacity|opacification); bronchial breath
      egophony; air bronchogram; (dullness|dull) (to|on) percussion; increased [tactile] fremitus
      dull percussion
  reduced_breath_sounds:
    terms: |
      (absent|decreased|diminished|reduced|no) (breath sound|air entry)
      (breath sound|air entry) [:] ~3 (absent|decreased|diminished|reduced|quieter|quiet|distant|inaudible)
      distant breath sound
      (absent|decreased|diminished|reduced) ~3 and breath sound
  hyperresonance:
    terms: |
      hyperresonance; hyperresonant; hyper resonant; hyper resonance; tracheal deviation
      trachea ~2 deviated; pleural line; (absent|no) lung (marking|sliding)
      (increased|tympanitic|tympanic) (resonance|percussion|note)
      tympany ~2 (chest|hemithorax|lung)
  tall_thin_build:
    terms: |
      tall [,|and] (thin|slim|skinny|lanky|slender); (thin|slim|skinny) [,|and] tall; Marfan
      marfanoid; lanky; (asthenic|ectomorphic) (build|habitus)
  hyperinflation:
    terms: |
      barrel (chest|shaped); hyperinflation; hyperinflated; pursed lip
      prolonged (expiration|expiratory); flattened diaphragm
      increased (AP|anteroposterior) ~1 diameter
  clubbing:
    terms: =clubbing; =clubbed
  dilated_airways:
    terms: |
      tram (track|line); signet ring; (dilated|thickened) ~2 (bronchi|airway)
      bronchial (dilation|dilatation|wall thickening); dilated [,] ~3 (bronchi|airway)
      bronchiectasis
  lung_mass:
    terms: |
      (lung|pulmonary|hilar|lobe|spiculated|perihilar|apical) (mass|nodule)
      (mass|nodule|spot|shadow) ~3 {in_the} ~2 (lung|lobe|hilum); coin lesion; spiculated
      (opacity|lesion) ~3 irregular margin
      (hilar|perihilar) (opacity|shadow)
  lung_cavity:
    terms: |
      cavitation; cavitary; cavitating; (lobe|apical) cavity; acid fast; AFB
      (apical|upper lobe) (infiltrate|opacity)
      (positive) ~1 (PPD|Mantoux|IGRA|Quantiferon|tuberculin); caseating
      (RUL|LUL) (cavity|infiltrate)
      apical (shadow|scarring|consolidation)
  tuberculosis_contact:
    terms: |
      {contact} ~5 (TB|tuberculosis); (TB|tuberculosis) (contact|exposure)
  hilar_adenopathy:
    broader: [lymphadenopathy]
    terms: |
      (hilar|mediastinal|bihilar) ~2 (lymphadenopathy|adenopathy|node|enlargement|fullness); BHL
      (enlargement|prominence|fullness) of ~2 (hila|hilum); enlarged hila
  granulomas:
    terms: |
      (noncaseating|non caseating|nonnecrotizing|non necrotizing) [granuloma]
      (elevated|raised|high|increased) [serum] (ACE|angiotensin converting enzyme|calcium)
      ACE [level] ~2 (elevated|raised|high); hypercalcemia; lupus pernio
  chronic_cough:
    broader: [cough]
    terms: |
      (chronic|persistent|daily|longstanding|lingering|nagging) [,] ~2 cough
      cough ~6 (for|x|over) ~3 (=months|year|month); (month|year) [history] of ~3 cough
      cough ~3 (won't|doesn't|will not) go away
      cough ~6 (for|x|over) ~2 (3|4|5|6|8|10|three|four|five|six|eight|ten|several) (week|wk)
      (3|4|6|8|three|four|six|several) (week|wk) [history] [of] ~2 cough
  subcutaneous_air:
    terms: |
      (subcutaneous|surgical|mediastinal) (emphysema|air|crepitus); pneumomediastinum
      crepitus ~4 (neck|chest|supraclavicular|clavicle); (neck|chest wall|cervical) crepitus; Hamman
      Hamman's; (crackle|crunch|bubble wrap) ~4 (skin|neck); contrast (leak|extravasation)
      air ~2 mediastinum; crunch ~4 heartbeat; (crepitus|crepitance) ~3 palpation
      (palpation|supraclavicular|neck) ~6 (=crackling|crepitus|crepitation|crunch)
  rib_fracture_sign:
    terms: |
      (rib|ribs) ~2 (fracture|crack|broke|broken); (fracture|crack|broke|broken) ~4 rib
      bony crepitus; step off
  friction_rub:
    terms: |
      (friction|pericardial) rub; (scratchy|scratching|grating) ~2 (sound|rub)
      PR [segment] depression
      (diffuse|widespread|global|concave|saddle shaped) ~2 ST [segment] elevation
      pericardial effusion
      (=scratching|grating|creak) ~5 sternal (border|edge)
  st_elevation:
    terms: ST [segment] elevation; STE; elevated ST; new LBBB; Q waves
  st_depression:
    terms: ST [segment] depression; T wave inversion; inverted T wave; TWI
  raised_troponin:
    terms: |
      (elevated|raised|high|positive|rising|increased) ~2 (troponin|cardiac (enzyme|marker|biomarker)|CK MB)
      (troponin|trop|cardiac enzyme) ~4 (elevated|raised|high|positive|rising|increased)
    absent: |
      (normal|negative) ~1 (troponin|cardiac enzyme)
      (troponin|trop|cardiac enzyme) ~3 (normal|negative|undetectable)
  positive_stress_test:
    terms: |
      (positive|abnormal) ~1 (stress|treadmill) test
      (stress|treadmill) (test|ECG) ~4 (positive|ischemia|depression)
  heart_strain_signs:
    terms: |
      JVD; (jugular venous|neck vein) (distension|distention); (elevated|raised) (JVP|jugular|BNP)
      distended (neck|jugular) vein; S3; third heart sound; gallop; (BNP|JVP) ~2 (elevated|raised)
      cardiomegaly; (reduced|low|decreased) (ejection fraction|EF|LVEF); hypokinesis
      (neck|jugular) vein ~2 (distended|engorged)
      jugular venous pressure ~2 (elevated|raised|increased)
  clot_signs:
    terms: |
      (elevated|raised|high|positive) D dimer; D dimer ~3 (elevated|raised|high|positive)
      filling defect; S1Q3T3; right (heart|ventricular) strain; V/Q mismatch
  red_throat:
    terms: |
      (pharyngeal|tonsillar|oropharyngeal|throat) (erythema|injection|redness|exudate)
      (red|erythematous|injected|inflamed|swollen|enlarged) [,] ~2 (throat|pharynx|oropharynx|tonsil)
      (throat|pharynx|oropharynx|tonsil) [:] ~3 (red|erythema|erythematous|injected|inflamed|swollen)
      pharyngitis; (negative) [rapid] strep; strep [test] ~1 negative
  swollen_epiglottis:
    terms: |
      thumb (sign|print); thumbprint; (swollen|cherry red|enlarged|edematous|inflamed) ~1 epiglottis
      epiglottis ~3 (swollen|red|enlarged); hot potato; muffled voice
  steeple_sign:
    terms: steeple sign; subglottic narrowing
  voice_overuse:
    terms: |
      (shout|yell|scream|cheer|sing|sang) ~5 (concert|game|match|party|hours|choir|gig)
      (voice|vocal) (overuse|strain|abuse); singer; karaoke
      vocal (cord|fold) ~3 (red|swollen|erythema|edema|erythematous|edematous)
      (erythema|edema|swelling) ~4 vocal (cord|fold)
  abnormal_eardrum:
    terms: |
      (bulge|red|erythematous|inflamed|opaque|dull|immobile|injected|perforated) [,] ~3 (tympanic membrane|TM|TMs|eardrum|ear drum)
      (tympanic membrane|TM|TMs|eardrum|ear drum) [:] ~4 (bulge|red|erythematous|inflamed|opaque|immobile|injected)
      middle ear (effusion|fluid); otorrhea; ear (discharge|drainage)
      (pus|fluid|discharge) ~3 from ~2 ear
      (tympanic membrane|TM|eardrum) ~5 (not move|(reduced|decreased|poor) mobility); loss of ~1 light reflex
  reduced_hearing:
    terms: |
      (hearing loss|muffled hearing|decreased hearing|reduced hearing); ({cannot}|{trouble}) hear
      (hearing|sound) ~2 muffled
  postnasal_drip:
    broader: [nasal_symptom]
    terms: |
      (postnasal|post nasal) (drip|drainage|discharge); (drip|mucus|drain) ~3 down ~4 throat
      drainage ~3 throat
  restlessness:
    terms: |
      restless; restlessness; agitated; agitation; =pacing; =paces; (I|to) pace
      {cannot} (sit|keep|lie|stay) still
  attacks_in_clusters:
    terms: |
      same time ~2 (day|night); (every|each) (night|day) ~3 (week|same); like clockwork
      times (a|per) (day|night); miosis; Horner; Horner's; ipsilateral; same side
  recurrent_episodes:
    terms: |
      (recurrent|repeated|several|similar|previous|intermittent) ~1 (episode|attack|spell)
      come and go; comes and goes; happened before; episodic; on and off; off and on
      (#|two|three|four|five|multiple) [such] (spell|episode|attack)
  tremor:
    terms: tremor; tremble; shaky; tremulous; (hand|I|was|start) shake
  hair_loss:
    terms: |
      alopecia; hair (loss|thinning); hair ~3 (fall|thin); (lose|losing) ~1 hair
      thinning [of] ~1 hair
  raynaud:
    terms: Raynaud; Raynaud's; finger ~3 (white|blue) ~3 cold
  lupus_antibodies:
    terms: |
      ANA; antinuclear; anti nuclear; dsDNA; double stranded DNA; anti Smith; low (complement|C3|C4)
  low_blood_counts:
    terms: leukopenia; lymphopenia; thrombocytopenia; pancytopenia; low (platelet|white)
  raised_white_count:
    terms: leukocytosis; (elevated|raised|high) (WBC|white [blood] [cell] count|CRP|procalcitonin)
  iron_deficiency_signs:
    terms: |
      pica; koilonychia; (spoon|brittle) ~1 nail; (crave|chew|eat) ~1 ice; glossitis
      angular (cheilitis|stomatitis); cold hands
  myasthenia_tests:
    terms: |
      (acetylcholine receptor|AChR|MuSK) ~1 antibody; anti AChR; edrophonium; Tensilon; decremental
      decrement; thymoma
  csf_protein:
    terms: |
      albuminocytologic; albuminocytological; cytoalbuminologic; (CSF|lumbar puncture) ~5 protein
      demyelinating; demyelination
  biliary_obstruction:
    terms: |
      Courvoisier; Courvoisier's; (palpable|distended|enlarged) [,] ~2 gallbladder
      gallbladder ~3 (palpable|distended|enlarged); CA 19 9; double duct; pancreatic [head] mass
      mass ~5 pancreas; (elevated|raised|high) ~1 (bilirubin|alkaline phosphatase)
      dilated ~2 bile duct; new onset diabetes
  kissing_bug:
    terms: |
      (kissing|reduviid|triatomine|assassin) bug; triatomine; vinchuca; chagoma; Romana; Romaña
      Romana's; trypomastigote; Trypanosoma; megaesophagus; megacolon; apical aneurysm
      (bug|insect) bite; bitten by ~2 (bug|insect)
  hiv_tests:
    terms: |
      p24; HIV [1] (RNA|viral load); mononucleosis like; mono like
      (negative) (monospot|heterophile); (monospot|heterophile) ~2 negative; thrush
      oral candidiasis
  flu_like_illness:
    terms: |
      flu like; flulike; influenza like; ILI; (like|have|got|caught|think it's) the flu; flu season
  after_anesthesia:
    terms: |
      extubation; extubated; (emergence from|waking from|after) ~1 (anesthesia|anesthetic)
      went down the wrong (way|pipe)
  sudden_onset:
    overlaps: true
    terms: |
      sudden; suddenly; abrupt; abruptly; out of (nowhere|the blue); all of a sudden; within minutes
