# Chart abbreviations, and findings written as a label with its result. Model-written.
classes:
  side: bilat; b/l
  heart_rate: P; heart rate of; pulse (is|was) ~1 at
  spreads: radn; rads
  upon: w/
  lowered: |
    decreased; reduced; diminished; absent; decr; dec; ↓; quiet; poor; no
  raised: elevated; raised; high; increased; incr; up; ↑; positive; + ve
  sex_letter: M; F
concepts:
  sore_throat:
    terms: (coryza|cough|fever) , ST (,|.)
  palpitations:
    terms: =palps; =palp (and|,|+|x)
  irregular_heartbeat:
    terms: irreg irreg; (pulse|P|HR|rhythm) [:] [#] irreg; (no|absent|without) [discernible|distinct] P waves; AF (with|w/) RVR; fast AF
  regular_palpitations:
    terms: "{heart_rate} {from_140_to_240} [,] reg; SVT"
  fatigue:
    terms: TATT; easy fatigability; lassitude
  nausea:
    terms: N + V; N & V
  vomiting:
    terms: N + V; N & V; D & V; D + V; V & D
  diarrhea:
    terms: D & V; D + V; V & D
  repeated_vomiting:
    terms: (vomit|emesis) x (3|4|5|6|7|8|9|10|12); (3|4|5|6|7|8|9|10|12) x (vomit|emesis); hyperemesis
  weight_loss:
    terms: (wt|weight) [is] (down|↓); {kilos} down; LOW (and|,|+|/) LOA; ↓ (wt|weight)
  appetite_loss:
    terms: LOA; ↓ appetite; (decreased|poor|reduced) PO
  poor_feeding:
    terms: |
      (feeds|feeding|intake) [at|<] # %
  lymphadenopathy:
    terms: (generalised|diffuse|shotty|bilateral|inguinal|,) LAD (,|.); lymph nodes [:] ~4 (enlarged|palpable)
  dyspnea:
    terms: (incr|increased|↑) WOB; SOBAR; resp distress
  chest_pain:
    terms: (retrosternal|substernal|central chest) (burn|pressure|heaviness|tightness|ache)
  heartburn:
    terms: (retrosternal|substernal|epigastric) =burn
  radiation_to_arm:
    terms: (rad|radiating|radiates|→) [{side}] (arm|UE|LUE)
  radiation_to_jaw:
    terms: (rad|radiating|radiates|→) [{side}] [arm (and|/|+|&)] (jaw|neck)
  worse_on_exertion:
    terms: |
      (CP|angina|{pain}) ~2 (at|after) # (m|meter|metre|yard|block|flight); CCS [class] (I|II|1|2); effort (angina|related|induced)
      (exercise|exertion|activity) (induced|related); (settle|relieved|resolve) ~4 w / rest
  purulent_sputum:
    terms: sputum ~3 (vol|purulent|mucopurulent); (incr|↑) sputum; bronchorrhea
  chronic_cough:
    terms: |
      (#|{number_word}) / 12 ~2 cough; (3|4|5|6|8|10|12) / 52 ~2 cough; (cough|sputum) ~2 (x|for) (=yrs|=years|# / 12)
  purulent_nasal_discharge:
    terms: (purulent|mucopurulent) d / c; mucopus
  chronic_sinusitis:
    terms: (3|4|5|6|7|8|9|10|12|18) / 12 ~2 (nasal|sinus|facial); FESS
  recent_cold:
    terms: |
      (URI|URTI) [x] # (d|day|/ 7|/ 52|wk|week) (ago|, now|then)
  pneumonia:
    terms: (recurrent|frequent|repeated) ~1 (LRTI|LRTIs|CAP|bronchitis)
  bilateral_weakness:
    terms: (LL|LE|BLE|UL|UE) weakness; weakness ~2 (LLs|BLE|LEs); (motor|strength|power) [:] ~6 weakness ~3 (extremities|limbs)
  areflexia:
    terms: (no|absent) (ankle|knee) (or|and) (ankle|knee) (jerk|reflex)
  hoarseness:
    terms: voice [:] ~1 (hoarse|muffled); aphonic; dysphonic
  pale_stools_dark_urine:
    terms: bilirubinuria
  leg_swelling:
    terms: |
      (bilat|bilateral|# +) pitting; pitting (to|up to); LEE; edema [:] # +
  groin_lump:
    terms: |
      (expansile|+ ve|positive|palpable) cough impulse; (inguinal|groin) [exam|examination] : ~8 (bulge|mass|swelling)
  erythema_nodosum:
    terms: Lofgren; Löfgren; Lofgren's
  red_eye:
    terms: subconj ~1 (hemorrhage|bleed); ciliary (flush|injection); episcleritis; scleritis
  corticosteroid_use:
    terms: =pred; (long term|chronic|oral) (GC|OCS)
  heavy_drinking:
    terms: (EtOH|alcohol) (+ +|xs|XS|dependent); (#|{tens}) units ~1 (week|wk|day)
  smoking:
    terms: |
      pk (yr|year); pack (yr|yrs); # PY; # / day ~1 smoker; current tobacco
  coronary_disease:
    terms: (prev|prior|previous|old) (STEMI|NSTEMI|AMI|ACS); ASCVD
  hormone_use:
    terms: NuvaRing; (on|takes|taking) (OC|OCs|CHC|BCP|BCPs)
  recent_surgery:
    terms: (s/p|post|after|recent) ~2 (TKR|THR|TKA|THA|ORIF|LSCS)
  injection_drug_use:
    terms: IDU
  crowded_home:
    terms: NFA; no fixed abode; hostel; refugee camp
  premature_birth:
    terms: ex {from_24_to_36} (wk|weeker|/ 40); ex prem
  reduced_breath_sounds:
    terms: "{lowered} (BS|AE|a / e) [{side}|on|at|over]; silent (chest|hemithorax)"
  consolidation:
    terms: bronchial (BS|breathing); (RLL|LLL|RML) (opacity|opacification); whispered pectoriloquy; percussion [:] ~1 (dull|dullness)
  hyperresonance:
    terms: percussion [:] ~2 (hyperresonant|tympanic|tympanitic); (collapsed|collapse of) ~2 lung ~3 (x ray|CXR|film)
  heart_strain_signs:
    terms: |
      (JVP|BNP|proBNP) [:] [is|was] {raised}; (EF|LVEF|ejection fraction) [of|is|was] [:] (10|15|20|25|30|35|40) %
      hepatojugular reflux; displaced (apex|PMI|apical impulse)
  raised_troponin:
    terms: (TnT|TnI|hsTnT|hsTnI|cTnI|trop|troponin) [I|T] [:] [is|was] {raised}; {raised} (TnT|TnI|trop); troponin leak
  st_elevation:
    terms: ST ~2 elevated; STEMI; hyperacute T
  friction_rub:
    terms: (saddle|diffuse|widespread|concave) ~1 STE; (scratchy|leathery|triphasic) ~3 (sound|murmur) ~4 sternal
  red_throat:
    terms: (RADT|rapid antigen) ~2 (neg|negative)
  biliary_obstruction:
    terms: palpable GB; (bili|bilirubin|ALP) [:] [is|was] {raised}; dilated CBD
  wheezing:
    terms: (PEF|PEFR|peak flow) ~3 (reduced|low|# %); sibilant
  hypoxia:
    terms: (O2|oxygen) [sat|saturation|level] [:] [is|was|of] {from_70_to_92} (%|RA|on)
  hypotension:
    terms: (SBP|systolic) [:] [of|in the] {from_60_to_92}
  age_under_2:
    terms: |
      (1|2|3|4|5|6|7|8|9|10|11|18) / (12|52) (old|{sex_letter}|boy|girl); # (mo|m / o|wk) {sex_letter}
  age_2_to_5:
    terms: (2|3|4|5) (y|yr) ({sex_letter}|boy|girl)
  age_18_to_39:
    terms: |
      {sex_letter} {from_18_to_39} (,|.); {from_18_to_39} (y|yr) {sex_letter}
      (male|female|man|woman) [,] {from_18_to_39} (,|.)
      (man|woman|lady|gentleman|patient) of {from_18_to_39} (with|who|,)
  age_40_to_59:
    terms: |
      {sex_letter} {from_40_to_59} (,|.); {from_40_to_59} (y|yr) {sex_letter}
      (male|female|man|woman) [,] {from_40_to_59} (,|.)
      (man|woman|lady|gentleman|patient) of {from_40_to_59} (with|who|,)
  age_60_and_over:
    terms: |
      {sex_letter} {from_60_to_99} (,|.); {from_60_to_99} (y|yr) {sex_letter}
      (male|female|man|woman) [,] {from_60_to_99} (,|.)
      (man|woman|lady|gentleman|patient) of {from_60_to_99} (with|who|,)
