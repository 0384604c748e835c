# Illnesses, operations and medicines. A medicine is narrower than what it treats. Model-written.
classes:
  a_cold: |
    (a|the|head|common|bad|chest|recent|mild) cold; uri; urti
    upper respiratory [tract] (infection|illness|symptom); cold (symptom|like); coryzal illness
  lately: ago; earlier; prior; previously; last (week|month); recently; back; beforehand
  cancer: cancer; carcinoma; malignancy; tumor; adenocarcinoma; neoplasm; CA
  copd: |
    copd; emphysema; chronic obstructive (pulmonary|lung|airway) disease; chronic bronchitis; COAD
  low_hemoglobin: |
    5; 5.1; 5.2; 5.3; 5.4; 5.5; 5.6; 5.7; 5.8; 5.9; 6; 6.1; 6.2; 6.3; 6.4; 6.5; 6.6; 6.7; 6.8; 6.9
    7; 7.1; 7.2; 7.3; 7.4; 7.5; 7.6; 7.7; 7.8; 7.9; 8; 8.1; 8.2; 8.3; 8.4; 8.5; 8.6; 8.7; 8.8; 8.9
    9; 9.1; 9.2; 9.3; 9.4; 9.5; 9.6; 9.7; 9.8; 9.9; 10; 10.1; 10.2; 10.3; 10.4; 10.5; 10.6; 10.7
    10.8; 10.9; 5.0; 6.0; 7.0; 8.0; 9.0; 10.0
  from_30_to_55: |
    30; 31; 32; 33; 34; 35; 36; 37; 38; 39; 40; 41; 42; 43; 44; 45; 46; 47; 48; 49; 50; 51; 52; 53
    54; 55
  from_24_to_36: |
    24; 25; 26; 27; 28; 29; 30; 31; 32; 33; 34; 35; 36
ignore: (normal|previous|prior|past|ectopic|uncomplicated) pregnancy; pregnancy test
concepts:
  recent_viral_infection:
    terms: |
      (viral|flu like|influenza like|diarrheal|gastrointestinal|GI|febrile) (infection|illness|syndrome|prodrome) ~5 {lately}
      (recent|preceding|antecedent|prior|after|following|(got|get|getting) over|recover from|since|post|had) ~3 (viral|virus|flu|influenza|COVID|gastroenteritis|stomach (bug|flu)|tummy bug|food poisoning|diarrheal illness|campylobacter|mono|flu like)
      (flu|virus|gastroenteritis|bug|diarrhea|food poisoning|COVID) ~5 weeks (ago|earlier|prior|before|back)
      (flu|virus|gastroenteritis|bug) ~2 last (week|month); campylobacter; postviral; viral prodrome
      weeks (after|ago) ~6 (diarrhea|gastroenteritis); (had|after|following) a (bug|virus)
      (ill|sick|fever|feverish|febrile) ~8 weeks (ago|earlier|before)
      last week ~3 (fever|flu|virus)
      (fever|diarrhea|aches|myalgia) ~4 ((7|8|9|10|12|14|ten|twelve) days|a week) (ago|earlier|before)
      =weeks (ago|earlier|before) [,] ~4 (fever|febrile|flu|virus|runny nose|sore throat|myalgia|cold)
  recent_cold:
    broader: [recent_viral_infection]
    terms: |
      (recent|preceding|antecedent|after|following|(got|get|getting) over|recover from|since|had|caught|catch|start (as|with|like)|began (as|with)|preceded by|post) ~2 ({a_cold}|my cold)
      {a_cold} ~5 {lately}; cold ~3 (got worse|came back|won't go away|moved to); my cold
      (start|began) [out|off] (as|with|like) a cold
      preceded by ~3 (runny nose|coryza|rhinorrhea|nasal congestion)
      (after|follow) ~4 (sniffles|runny nose|coryza|rhinorrhea|cold symptoms)
      cold (in|within) the (last|past) ~2 (week|day)
  ear_infection_treatment:
    terms: |
      (antibiotic|amoxicillin|augmentin) ~5 (ear infection|otitis)
      (recent|recurrent|previous|prior|frequent|repeated|treated for) ~2 (ear infection|otitis|AOM)
      (ear infection|otitis) ~4 (antibiotic|amoxicillin)
  hiv:
    broader: [immunosuppression]
    terms: |
      =hiv; AIDS; human immunodeficiency virus; antiretroviral; HAART; ART; PLWH
  immunosuppression:
    terms: |
      immunosuppressed; immunosuppression; immunocompromised; immunodeficiency; immunosuppressant
      immunosuppressive; (weak|weakened|compromised|low) immune system; transplant; neutropenia
      neutropenic; methotrexate; tacrolimus; azathioprine; mycophenolate; cyclosporine; infliximab
      adalimumab; etanercept; rituximab; TNF (inhibitor|blocker); hypogammaglobulinemia; CVID
      immune system ~2 (weak|weakened|suppressed|compromised|low)
  pericarditis:
    terms: pericarditis; inflammation ~2 (around|lining of) {det} heart
  croup:
    terms: croup; laryngotracheitis; laryngotracheobronchitis
  pulmonary_edema:
    terms: |
      pulmonary (edema|congestion); (fluid|water) (in|on) {det} lung; Kerley [B] line
      (bat wing|batwing); (vascular|venous) congestion; cephalization; (interstitial|alveolar) edema
  chronic_pancreatitis:
    terms: |
      [chronic] pancreatitis; pancreatic insufficiency; inflamed pancreas
  poor_diet:
    terms: |
      (poor|bad|unhealthy|restricted|restrictive|inadequate|unbalanced|vegan|vegetarian|junk food|tea and toast) (diet|nutrition)
      vegan; vegetarian; malnutrition; malnourished
      (don't|doesn't|rarely|never|not) eat [much|any] [red] (meat|well); diet ~3 (poor|low in iron)
  dialysis:
    broader: [kidney_failure]
    terms: dialysis; hemodialysis; ESRD; ESKD; end stage (renal|kidney)
  kidney_failure:
    terms: |
      (kidney|renal) (failure|disease|insufficiency|impairment|problem); CKD; CRF
      (bad|failing) kidneys
  nephrotic_syndrome:
    terms: |
      nephrotic; proteinuria; albuminuria; protein in ~1 urine; (foamy|frothy) (urine|pee)
      hypoalbuminemia; low albumin; (urine|urinalysis) ~4 protein; (urine|pee) ~2 (foamy|frothy)
      protein losing (kidney|nephropathy); kidney ~3 (leak|lose|spill) protein
  nsaid_use:
    terms: |
      NSAID; NSAIDs; anti inflammatory; antiinflammatory; ibuprofen; naproxen; diclofenac; Advil
      Motrin; Aleve; celecoxib; indomethacin; meloxicam; ketorolac
  long_breastfeeding:
    terms: |
      breastfed ~4 (month|year); (breastfeed|breast fed|nursed) ~3 for ~2 (month|year)
      (prolonged|extended) (breastfeeding|lactation)
      breastfed ~8 (9|10|12|18|nine|ten|twelve) month
  food_allergy:
    broader: [allergies]
    terms: |
      (food|peanut|nut|shellfish|seafood|egg|milk|sesame|shrimp|soy|wheat|fish) allergy
      (allergy|allergic) to ~2 (food|peanut|nut|shellfish|seafood|egg|milk|sesame|shrimp|soy|wheat|fish|cashew|walnut)
      EpiPen; epi pen; (epinephrine|adrenaline) (autoinjector|auto injector|pen)
  allergies:
    terms: |
      atopy; atopic; hay fever; hayfever; eczema; allergic rhinitis
      (seasonal|environmental|pollen|dust|pet|cat|multiple|bad|has|have|of|my|with) allergies
      (allergy|allergic) to ~1 (pollen|dust|cat|dog|pet|grass|mold|ragweed|bee|wasp); allergy prone
      (every|each|in the) (spring|summer); pollen; ragweed; (around|near|visit) ~3 (cat|dog)
      dust mite; antihistamine; cetirizine; loratadine
      (prone|susceptible) to allergies; (common|various|many|several) allergies; allergic (person|type|tendency)
      allergies (run|in the family)
  allergen_exposure:
    terms: |
      (bee|wasp|hornet|insect|yellow jacket|ant) sting; stung
      (ate|eat|eaten|had|ingest|ingestion of|bite of|contain|after|exposure to|exposed to|tried|(cookie|cake|dish|food|meal|bar|snack|sauce) with) ~4 (peanut|nut|cashew|walnut|almond|shellfish|shrimp|prawn|crab|lobster|sesame|satay|latex|allergen)
      (minutes|shortly|soon|right|immediately) after ~5 (penicillin|amoxicillin|antibiotic|contrast|injection|infusion|ceftriaxone|vaccine|dose)
      something ~2 allergic to; allergen exposure; allergic reaction
      (peanut|nut|shellfish|shrimp|seafood) ~6 (ago|then|after|later)
      (after|received) ~2 (contrast|penicillin)
      # min after ~2 (penicillin|amoxicillin|antibiotic|ceftriaxone)
      something ~4 (allergic|allergy) to; contact with ~1 allergen
      something [that] (I|he|she) ~3 (allergic|allergy) to
  antipsychotic_use:
    terms: |
      antipsychotic; neuroleptic; haloperidol; Haldol; risperidone; Risperdal; olanzapine
      quetiapine; aripiprazole; ziprasidone; fluphenazine; chlorpromazine; paliperidone; droperidol
      perphenazine; trifluoperazine
      (medicine|medication|drug|pill|tablet|injection|shot|med|treatment) ~3 (schizophrenia|psychosis|hallucination|voices)
      (new|started) ~2 (psychiatric|psych) (medicine|medication|drug|med); schizophrenia; psychosis
      psychotic
  injected_antiemetic:
    terms: |
      metoclopramide; Reglan; Maxolon; prochlorperazine; Compazine; Stemetil; promethazine
      Phenergan; antiemetic; anti (nausea|sickness|emetic)
      (injection|shot|IV|IM|drip|medicine|medication|drug|something) ~4 for ~1 (nausea|vomiting|agitation|sickness)
      nausea (medicine|medication|shot|injection|drug|pill)
      (IM|IV|intramuscular|intravenous) (haloperidol|droperidol|sedation)
      (treated|given|received) ~5 (intravenous|IV|IM|intramuscular) (medicine|medication|drug)
  cystic_fibrosis:
    terms: cystic fibrosis; CF; mucoviscidosis; [primary] ciliary dyskinesia; Kartagener
  hyperthyroidism:
    broader: [endocrine_disease]
    terms: |
      hyperthyroidism; hyperthyroid; thyrotoxicosis; =Graves; overactive thyroid
      (low|suppressed) TSH; methimazole; carbimazole
  endocrine_disease:
    terms: |
      (endocrine|hormone|hormonal|thyroid) (disease|disorder|dysfunction|problem|imbalance|condition)
      hypothyroidism; hypothyroid; underactive thyroid; Hashimoto; Cushing; levothyroxine; PCOS
  rheumatoid_arthritis:
    terms: rheumatoid [arthritis]; (has|of|with|known) RA
  pneumothorax:
    terms: pneumothorax; pneumothoraces; PTX; collapsed lung; lung collapse
  valve_disease:
    terms: |
      (valve|valvular) ~1 (disease|problem|disorder|replacement|repair|issue)
      (mitral|aortic|tricuspid) [valve] (stenosis|regurgitation|insufficiency|prolapse)
      (leaky|bad|narrowed|mechanical|prosthetic) [heart] valve; rheumatic (heart|fever)
      (issue|problem|trouble) with ~4 valve
  heart_defect:
    terms: |
      (heart|cardiac|septal) (defect|malformation); congenital heart; hole in {det} heart; ASD; VSD
      tetralogy; Wolff Parkinson White; WPW
  anemia:
    terms: |
      anemia; anemic
      (low|deficient in) (iron|hemoglobin|ferritin|blood count|Hb|Hgb|hematocrit|MCV)
      iron deficiency; iron (tablet|pill|supplement); ferrous (sulfate|sulphate); microcytic
      microcytosis; hypochromic; thalassemia; sickle cell
      (hemoglobin|Hb|Hgb) [level|concentration] [is|was|of] [:] {low_hemoglobin}
      (hemoglobin|ferritin|iron) ~2 low
  cluster_headache:
    terms: |
      cluster headache
  migraine:
    terms: |
      migraine
  myasthenia_gravis:
    terms: |
      myasthenia [gravis]
  sexually_transmitted_infection:
    terms: |
      STI; STD; STIs; STDs; sexually transmitted; chlamydia; gonorrhea; syphilis
      genital (herpes|wart); venereal
  psychiatric_illness:
    terms: |
      (psychiatric|mental|mental health) (illness|disorder|disease|problem|history|condition)
      bipolar
  depression:
    broader: [psychiatric_illness]
    terms: |
      depression; depressive; depressed mood; (feel|felt|been) depressed; MDD; antidepressant
      sertraline; fluoxetine; citalopram; escitalopram; SSRI
  anxiety_disorder:
    broader: [psychiatric_illness]
    terms: |
      (anxiety|panic) disorder
      (chronic|generalized|generalised|longstanding|history of|suffer from|hx of|h/o) anxiety; GAD
      agoraphobia; PTSD; panic attacks; (always been|am) ~2 (anxious person|worrier); alprazolam
      Xanax
      long (standing|term) anxiety; anxiety for ~1 years
  copd:
    terms: |
      {copd}; tiotropium; Spiriva; ipratropium; smoker's lung
  severe_copd:
    broader: [copd]
    terms: |
      (severe|advanced|end stage|oxygen dependent) {copd}; GOLD [stage] (3|4|III|IV|D|E)
      home (oxygen|O2); LTOT
  copd_flares:
    broader: [copd]
    terms: |
      {copd} ~2 (flare|exacerbation|attack|admission|acting up)
      (flare|exacerbation|admission|admitted|hospitalized) ~3 {copd}; AECOPD
  asthma:
    terms: asthma; asthmatic; reactive airway
  maternal_asthma:
    overlaps: true
    terms: |
      maternal ~2 asthma
      (mother|mom|mum) ~3 (asthma|asthmatic)
  bronchodilator_use:
    broader: [asthma]
    terms: |
      inhaler; puffer; albuterol; salbutamol; Ventolin; bronchodilator; nebulizer; nebuliser
      Symbicort; Advair; montelukast; SABA
  asthma_attacks:
    broader: [asthma]
    terms: |
      (frequent|recurrent|several|multiple|repeated|previous|prior|two|three|four|#) ~1 asthma (attack|exacerbation|flare)
      (poorly controlled|uncontrolled|brittle|severe) asthma; asthma ~2 (flare|acting up|playing up)
      (#|two|three|four) or more asthma (attack|exacerbation)
  asthma_admission:
    broader: [asthma]
    terms: |
      (hospitalized|hospitalised|hospitalization|admitted|admission|intubated|intubation|ICU|hospital) ~4 asthma
      asthma ~3 (admission|hospitalization|intubation)
      asthma ~3 in [the] hospital
  active_cancer:
    terms: |
      (active|has|have|with|for|known|diagnosed with|of) ~2 {cancer}
      (breast|prostate|colon|ovarian|colorectal|bladder|gastric|renal) {cancer}; chemotherapy; chemo
      radiotherapy; lymphoma; leukemia; myeloma
  metastatic_cancer:
    broader: [active_cancer]
    terms: metastatic; metastasis; metastases; =mets; stage (4|IV) ~2 {cancer}; {cancer} ~3 spread
  lung_cancer:
    terms: |
      (lung|pulmonary|bronchial|bronchogenic) {cancer}; {cancer} (of|in) {det} lung; NSCLC; SCLC
  pancreatic_cancer:
    terms: |
      (pancreatic|pancreas) {cancer}; {cancer} (of|in) {det} pancreas
  corticosteroid_use:
    terms: |
      steroid; corticosteroid; glucocorticoid; prednisone; prednisolone; dexamethasone
      methylprednisolone; cortisone; hydrocortisone
  inflammatory_bowel_disease:
    terms: Crohn; Crohn's; ulcerative colitis; inflammatory bowel; IBD; UC
  diabetes:
    terms: |
      diabetes; diabetic; DM; t2dm; t1dm; dm2; DMII; T2D; NIDDM; IDDM; high blood sugar
      sugar diabetes; (high|elevated) (A1c|HbA1c)
  diabetes_medicine:
    broader: [diabetes]
    terms: metformin; insulin; glipizide; gliclazide; glyburide; sitagliptin; empagliflozin
  obesity:
    terms: |
      obese; obesity; overweight; heavyset; heavy set; high BMI
      (BMI|body mass index) [is|of|was] [:] {from_30_to_55}; carry ~2 extra (weight|pound)
  underweight:
    terms: |
      underweight; low BMI; (very|quite|too) (thin|skinny)
      (BMI|body mass index) [is|of|was] [:] (13|14|15|16|17|18); frail
  high_cholesterol:
    terms: |
      hyperlipidemia; hypercholesterolemia; dyslipidemia; hld
      (high|elevated|raised) (cholesterol|lipid|LDL); cholesterol ~2 (high|pill|tablet|medication)
      and cholesterol
  cholesterol_medicine:
    broader: [high_cholesterol]
    terms: |
      statin; atorvastatin; simvastatin; rosuvastatin; pravastatin; Lipitor; Crestor; ezetimibe
  hypertension:
    terms: |
      hypertension; hypertensive; htn; high (blood pressure|BP)
      blood pressure (pill|tablet|medication|medicine|med); blood pressure ~2 high
      (pill|tablet|medication|medicine|med) for ~1 blood pressure
  hypertension_medicine:
    broader: [hypertension]
    terms: |
      lisinopril; ramipril; enalapril; perindopril; losartan; valsartan; candesartan
      hydrochlorothiazide; HCTZ; chlorthalidone; antihypertensive; ACE inhibitor
  raised_blood_pressure_visit:
    broader: [hypertension]
    terms: |
      (here|come|came|referred|present|consult|seen|sent) ~2 (for|with|because of) ~1 (high|elevated|raised) (blood pressure|BP)
      (new onset|newly diagnosed) hypertension; hypertensive (urgency|crisis|emergency)
      (consult|here|came in) because ~3 (high|elevated) blood pressure
  calcium_channel_blocker_use:
    terms: |
      calcium [channel] (blocker|antagonist); CCB; amlodipine; Norvasc; nifedipine; felodipine
      diltiazem; verapamil
  vasodilator_use:
    terms: |
      vasodilator; nitrate; nitroglycerin; nitroglycerine; nitro; GTN; NTG; isosorbide; sildenafil
      Viagra; tadalafil; hydralazine
      (dilate|widen) {det} (blood vessel|artery|arteries)
  anticoagulant_use:
    terms: |
      anticoagulant; anticoagulation; anticoagulated; blood thinner; NOAC; DOAC; apixaban; Eliquis
      rivaroxaban; Xarelto; dabigatran; edoxaban; warfarin
  hormone_use:
    terms: |
      (oral|hormonal|combined) (contraceptive|contraception); birth control
      contraceptive (pill|patch|ring); (on|take|started) the pill; OCP; OCPs; COC; COCP; HRT
      hormone (replacement|therapy|treatment); estrogen; estradiol; testosterone; tamoxifen
      (take|on) hormones
      (taking|receive|prescribed|use) hormones; hormone (pill|tablet|patch|injection)
  decongestant_use:
    terms: |
      decongestant; pseudoephedrine; Sudafed; phenylephrine; ephedrine; (diet|caffeine) pill
      pre workout; cold (medicine|medication|tablet)
  coronary_disease:
    terms: |
      coronary [artery|heart] disease; CAD; IHD; ischemic heart; myocardial infarction; heart attack
      MI; angina; stent; CABG; (bypass|heart bypass) (surgery|graft)
      (triple|double|quadruple|heart|coronary) bypass; PCI; angioplasty; heart disease
      cardiovascular disease
  familial_heart_disease:
    terms: |
      premature (CAD|coronary|cardiovascular)
  heart_failure:
    terms: |
      (heart|cardiac|ventricular) failure; chf; CCF; HF; HFrEF; HFpEF; (weak|failing) heart
      (ischemic|dilated) cardiomyopathy
  diuretic_use:
    broader: [heart_failure]
    terms: |
      furosemide; frusemide; Lasix; bumetanide; torsemide; water (pill|tablet); diuretic; Entresto
  stroke:
    terms: =stroke; =strokes; CVA; TIA; cerebrovascular accident; transient ischemic attack
  poor_circulation:
    terms: |
      (poor|bad) circulation; circulation (problem|issue)
      peripheral (arterial|artery|vascular) disease; PAD; PVD; claudication
  deep_vein_thrombosis:
    terms: |
      dvt; VTE; deep (vein|venous) thrombosis; [blood] clot {in_the} (leg|calf|vein)
      (previous|prior|had a|history of) ~1 (blood clot|PE|pulmonary embolism); thrombophilia
      factor V Leiden; thrombophlebitis
      clot in ~2 vein
  parkinsons_disease:
    terms: Parkinson; Parkinson's; parkinsonism; levodopa; Sinemet
  hiatal_hernia:
    terms: |
      (hiatal|hiatus) hernia
  reflux_disease:
    terms: gerd; gord; [acid] reflux; esophagitis; =barretts
  reflux_medicine:
    broader: [reflux_disease]
    terms: |
      omeprazole; pantoprazole; esomeprazole; lansoprazole; PPI; proton pump inhibitor; famotidine
      Prilosec; Nexium
  pneumonia:
    terms: pneumonia; (chest|lung|respiratory|pulmonary) =infections
  chronic_sinusitis:
    terms: |
      (chronic|recurrent|repeated|frequent|constant|persistent) (sinusitis|rhinosinusitis|sinus (infection|problem|trouble|disease))
      CRS; sinus surgery
      (sinus|sinuses|nasal|nose|congestion|stuffy|congested|postnasal|post nasal) ~8 (for|over|past|last|x) ~4 (=months|year)
      (=months|year|(12|twelve|14|16) week|# month) [history] of ~4 (nasal|sinus|facial|congestion|postnasal|stuffy|blocked)
      (nasal|sinus) ~4 (more than|over|for|x) (12|twelve|14|16) week
      (12|twelve) weeks ~2 (nasal|sinus)
      (always|constantly|permanently|chronically) ~1 (blocked|stuffy|congested)
      chronic (nasal|congestion|facial|postnasal); mucosal thickening
      (=months|=years) ~6 (nasal|sinus|nose|through {det} mouth)
  nasal_polyps:
    terms: |
      (nasal|sinus|sinonasal) (polyp|polyposis); polyp ~3 (nose|nasal|nostril|meatus|sinus)
      (endoscopy|rhinoscopy) ~4 polyp; (bilateral|edematous|pale|grape like) polyp
      (gray|grey|glistening|pale|translucent) ~1 (mass|growth) ~3 (nasal|nose|nostril)
  deviated_septum:
    terms: |
      (deviated|crooked|bent) [nasal] septum; (septal|septum) deviation; septum ~2 deviated; DNS
  cirrhosis:
    terms: cirrhosis; cirrhotic; liver (disease|failure); ESLD; portal hypertension
  lymph_node_surgery:
    terms: |
      lymphadenectomy; (node|axillary|nodal) (dissection|removal|clearance|excision|resection)
      (node|gland) ~3 (removed|taken out); (remove|removal of) ~3 lymph node; mastectomy
  fibromyalgia:
    terms: fibromyalgia; fibro
  osteoporosis:
    terms: |
      osteoporosis; osteoporotic; osteopenia; (brittle|thin|weak|thinning) bones
      low bone (density|mass); alendronate; Fosamax; bisphosphonate; denosumab
  early_menarche:
    terms: |
      (early|precocious) (menarche|puberty)
      (menarche|first period|periods (started|began)) ~3 (8|9|10|11)
      (menarche|first ~1 period|periods (started|began)) before ~4 (12|twelve)
  pregnancy:
    terms: |
      pregnant; pregnancy; # weeks (gestation|pregnant); gravid; trimester; expecting a baby
  premature_birth:
    terms: |
      (born|birth|delivered) ~3 (premature|prematurely|early|preterm); prematurity; preterm; preemie
      premature (birth|baby|infant|delivery); ex # week; NICU; birth complication
      born at {from_24_to_36} week
      (complicated|difficult) (birth|delivery); complication (at|during) birth
    absent: born at term; full term
  head_injury:
    terms: |
      head (injury|trauma); concussion; TBI; traumatic brain injury; (hit|bang|struck) {det} head
  sleep_apnea:
    terms: sleep apnea; OSA; (use|on|wear|home|my|his|her) [a] CPAP
  recent_surgery:
    terms: |
      postoperative; postoperatively; postop; post op; post operative; POD
      (recent|recently|after|following|since|post|underwent|s/p) ~4 (surgery|operation|replacement|arthroplasty|cesarean|C section|hysterectomy|laparotomy|appendectomy|cholecystectomy)
      (surgery|operation|replacement|arthroplasty|cesarean|C section|hysterectomy) ~4 ((day|week) (ago|earlier|prior)|last (week|month))
      (hip|knee) (replacement|surgery|arthroplasty) ~3 (day|week); had ~2 (hip|knee) (replaced|done)
  immobility:
    terms: |
      immobile; immobility; immobilized; immobilised; immobilization; bedridden; bedbound
      bed (bound|rest|ridden); laid up; (leg|plaster|in a) cast
      (long|long haul|hour|overnight|transatlantic|international|prolonged|lengthy|cross country) ~2 (flight|drive|car (ride|trip|journey)|bus (ride|trip)|plane|road trip|travel|journey)
      (flew|flight|flying|flown) ~2 from; (drove|driving|sat|sitting|flew) ~3 # hour; truck driver
      (been|stay|confined|mostly) ~1 (in|to) bed since
      (fracture|broke) ~2 (ankle|leg|hip|femur|tibia)
      {cannot} (move|get up|get about|get around|walk) ~6 for ~4 days
  vaccinated:
    terms: |
      (vaccine|vaccination|immunization|immunisation|shots|jabs) ~3 (up to date|current|complete|UTD)
      up to date (on|with) ~2 (vaccine|vaccination|immunization|shots)
      [fully] (vaccinated|immunized|immunised)
    absent: |
      unvaccinated; unimmunized; unimmunised; (under|incompletely|partially) (vaccinated|immunized)
      (missed|no|behind on|declined|refused|incomplete|never had|not had|not received|hasn't had) ~3 (vaccine|vaccination|immunization|shots|jabs|booster)
      (vaccine|vaccination|immunization) ~2 (not up to date|incomplete|delayed|overdue)
