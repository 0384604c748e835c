# Common symptoms beyond those of the respiratory and acute-care models.
concepts:
  nausea: {terms: "=n (/|+|&) =v"}
  vomiting: {terms: "=n (/|+|&) =v"}
  harsh_breath_sounds: {terms: "(harsh|coarse) breath sounds"}
  cyanosis: {terms: "cyanosis; cyanotic; cyanosed; blue lips"}
  nosebleed: {terms: "nosebleed; nose bleed; epistaxis; bloody nose"}
  throat_discomfort: {terms: "(itchy|dry|tickly) throat; globus"}
  enlarged_tonsils: {terms: "(enlarged|swollen) tonsils; tonsillar (enlargement|hypertrophy)"}
  snoring: {terms: "snore"}
  bad_breath: {terms: "halitosis; bad breath"}
  dry_mouth: {terms: "dry mouth; xerostomia"}
  bitter_taste: {terms: "bitter taste"}
  tinnitus: {terms: "tinnitus; ringing in [{det}] ears"}
  blurred_vision: {terms: "(blurred|blurry|decreased|reduced) vision; (loss of|decreased|reduced) visual acuity; (vision|visual) loss; loss of vision"}
  coma: {terms: "coma; comatose"}
  drowsiness: {terms: "drowsy; drowsiness; somnolence; somnolent"}
  paralysis: {terms: "paralysis; hemiplegia; paraplegia; paresis; hemiparesis; paraparesis"}
  unsteady_gait: {terms: "ataxia; ataxic; unsteady gait; gait (instability|disturbance)"}
  memory_loss: {terms: "memory (loss|impairment); amnesia; forgetful"}
  neck_stiffness: {terms: "nuchal rigidity; meningismus"}
  insomnia: {terms: "insomnia; sleeplessness; {trouble} sleeping; {cannot} sleep"}
  crying: {terms: "=crying; =cries"}
  listlessness: {terms: "listless; listlessness"}
  cold_extremities: {terms: "(cold|cool) (extremities|peripheries|hands and feet)"}
  excessive_thirst: {terms: "polydipsia; (excessive|increased) thirst"}
  dehydration: {terms: "dehydration; dehydrated"}
  retching: {terms: "dry heave"}
  belching: {terms: "belch; burp; eructation"}
  hiccups: {terms: "hiccup; hiccough"}
  abdominal_discomfort: {terms: "upset stomach"}
  tenderness: {terms: "tenderness"}
  rebound_tenderness: {terms: "rebound tenderness"}
  guarding: {terms: "=guarding; abdominal rigidity"}
  flatulence: {terms: "flatulence"}
  loose_stools: {broader: diarrhea, terms: "(loose|mushy) stools"}
  watery_stools: {broader: diarrhea, terms: "watery (stools|diarrhea)"}
  green_stools: {terms: "green stool"}
  mucus_in_stool: {terms: "mucus in [{det}] stool; mucoid stool"}
  milk_curds_in_stool: {terms: "curds in [{det}] stool"}
  constipation: {terms: "constipation; constipated; hard stools"}
  tenesmus: {terms: "tenesmus"}
  hepatomegaly: {terms: "hepatomegaly; hepatosplenomegaly; enlarged liver"}
  splenomegaly: {terms: "splenomegaly; hepatosplenomegaly; enlarged spleen"}
  ascites: {terms: "ascites; shifting dullness"}
  urinary_frequency: {terms: "urinary frequency; frequent urination; pollakiuria; nocturia"}
  urinary_urgency: {terms: "urinary urgency"}
  dysuria: {terms: "dysuria; (painful|burning) (urination|micturition); (pain|burning) (on|with|when) (urination|urinating|passing urine|peeing)"}
  urinary_retention: {terms: "urinary retention; {trouble} (urinating|voiding|passing urine)"}
  incontinence: {terms: "incontinence; incontinent"}
  hematuria: {terms: "hematuria; macrohematuria; microhematuria; blood in [{det}] urine; bloody urine"}
  proteinuria: {terms: "proteinuria; albuminuria; (foamy|frothy) urine"}
  oliguria: {terms: "oliguria; anuria; (decreased|reduced|low) urine output"}
  polyuria: {terms: "polyuria"}
  vaginal_bleeding: {terms: "vaginal bleeding; metrorrhagia"}
  amenorrhea: {terms: "amenorrhea; missed period"}
  dysmenorrhea: {terms: "dysmenorrhea; painful periods"}
  limited_movement: {terms: "(limited|restricted|reduced) (range of motion|mobility|movement)"}
  mass: {terms: "=mass; =masses; tumefaction"}
  nodule: {terms: "nodule"}
  erythema: {terms: "erythema; erythematous"}
  blisters: {terms: "bullae; bulla"}
  skin_scaling: {terms: "desquamation; dandruff"}
  purpura: {terms: "purpura; petechiae; ecchymosis; ecchymoses"}
  ulcer: {terms: "ulcer; ulceration"}
  bleeding: {terms: "bleed; hemorrhage; hemorrhagic"}
  heart_murmur: {terms: "murmur"}
