# Common diseases beyond those of the respiratory and acute-care models.
diseases: true
concepts:
  common_cold: {terms: "common cold; head cold; (has|have|had|caught|got) a cold"}
  influenza: {terms: "influenza; flu"}
  covid_19: {terms: "covid [19]; coronavirus; sars cov 2"}
  infection: {terms: "infection"}
  viral_infection: {broader: infection, terms: "viral (infection|illness)"}
  bacterial_infection: {broader: infection, terms: "bacterial infection"}
  mycoplasma_infection: {broader: infection, terms: "mycoplasma [infection]"}
  respiratory_infection: {broader: infection, terms: "[upper|lower] respiratory [tract] infection; URI; URTI; LRTI; chest infection"}
  inflammation: {terms: "inflammation"}
  sepsis: {broader: infection, terms: "sepsis; septicemia; bacteremia; septic shock"}
  abscess: {terms: "abscess"}
  pharyngitis: {terms: "pharyngitis; herpangina"}
  tonsillitis: {terms: "tonsillitis"}
  laryngitis: {terms: "laryngitis"}
  rhinitis: {terms: "rhinitis"}
  allergic_rhinitis: {broader: rhinitis, terms: "allergic rhinitis; hay fever"}
  sinusitis: {terms: "sinusitis"}
  otitis_media: {terms: "otitis [media]"}
  conjunctivitis: {terms: "conjunctivitis"}
  bronchitis: {terms: "bronchitis"}
  tuberculosis: {terms: "tuberculosis; TB"}
  pleural_effusion: {terms: "pleural effusion"}
  pulmonary_embolism: {terms: "pulmonary (embolism|embolus|emboli|thromboembolism)"}
  respiratory_failure: {terms: "respiratory (failure|insufficiency)"}
  heart_disease: {terms: "(heart|cardiac) disease; cardiopathy"}
  myocarditis: {terms: "myocarditis"}
  thrombosis: {terms: "thrombosis; thrombus; thrombi"}
  aneurysm: {terms: "aneurysm"}
  shock: {terms: "(cardiogenic|hypovolemic|hemorrhagic) shock"}
  epilepsy: {terms: "epilepsy; epileptic"}
  encephalitis: {terms: "encephalitis"}
  meningitis: {terms: "meningitis"}
  kernicterus: {terms: "kernicterus; bilirubin encephalopathy"}
  dementia: {terms: "dementia; alzheimer's [disease]"}
  hypothyroidism: {terms: "hypothyroidism; hypothyroid; underactive thyroid"}
  gout: {terms: "gout; hyperuricemia"}
  thrombocytopenia: {terms: "thrombocytopenia; thrombopenia"}
  calcium_deficiency: {terms: "calcium deficiency; hypocalcemia; rickets"}
  electrolyte_imbalance: {terms: "electrolyte (imbalance|disturbance); hypokalemia; hyponatremia; hyperkalemia"}
  indigestion: {terms: "dyspepsia"}
  lactose_intolerance: {terms: "lactose (intolerance|intolerant)"}
  gastritis: {terms: "gastritis"}
  gastroenteritis: {terms: "gastroenteritis; stomach (flu|bug)"}
  enteritis: {terms: "enteritis; dysentery"}
  esophagitis: {terms: "esophagitis"}
  peptic_ulcer: {broader: ulcer, terms: "(peptic|gastric|duodenal|stomach) ulcer"}
  helicobacter_infection: {broader: infection, terms: "helicobacter [pylori]; h [.] pylori"}
  bowel_obstruction: {terms: "(bowel|intestinal) obstruction; ileus; intussusception"}
  appendicitis: {terms: "appendicitis"}
  peritonitis: {terms: "peritonitis"}
  hemorrhoids: {terms: "hemorrhoid; =piles"}
  anal_fissure: {terms: "anal fissure"}
  hernia: {terms: "hernia"}
  hepatitis: {terms: "hepatitis"}
  hepatitis_b: {broader: hepatitis, terms: "hepatitis b [virus]; hep b; HBV; HBsAg"}
  hepatitis_c: {broader: hepatitis, terms: "hepatitis c [virus]; hep c; HCV"}
  abnormal_liver_tests: {terms: "(elevated|raised|abnormal) (transaminases|liver enzymes|LFTs); hypertransaminasemia; transaminitis"}
  fatty_liver: {terms: "fatty liver; hepatic steatosis"}
  gallstones: {terms: "gallstone; cholelithiasis; choledocholithiasis"}
  cholecystitis: {terms: "cholecystitis"}
  pancreatitis: {terms: "[acute] pancreatitis"}
  urinary_infection: {broader: infection, terms: "urinary [tract] infection; UTI; cystitis; pyelonephritis"}
  high_bilirubin: {terms: "hyperbilirubinemia; (elevated|raised|high) bilirubin"}
  kidney_stones: {terms: "(kidney|renal|ureteral) (stone|calculus|calculi|colic); nephrolithiasis; urolithiasis"}
  hydronephrosis: {terms: "hydronephrosis; ureterohydronephrosis"}
  prostate_enlargement: {terms: "BPH; prostatic (hyperplasia|hypertrophy); enlarged prostate"}
  uterine_fibroids: {terms: "fibroid; uterine (myoma|leiomyoma)"}
  tumor: {terms: "tumor; neoplasm; neoplasia; neoformation; cancer; carcinoma; adenocarcinoma; sarcoma; malignancy"}
  cyst: {terms: "cyst"}
  polyp: {terms: "polyp"}
  fracture: {terms: "fracture; broken (bone|arm|leg|wrist|ankle|hip|finger|toe|collarbone); broke {det} [{side}] (arm|leg|wrist|ankle|hip|finger|toe)"}
  dislocation: {terms: "dislocation; dislocated"}
  sprain: {terms: "sprain; twisted [{det}] (ankle|knee)"}
  injury: {terms: "injury; trauma; contusion; laceration; wound"}
  burn_injury: {terms: "scald; (first|second|third) degree burn"}
  disc_herniation: {terms: "(disc|disk) (herniation|prolapse); (herniated|slipped) (disc|disk)"}
  arthritis: {terms: "arthritis; osteoarthritis"}
  dermatitis: {terms: "dermatitis"}
  psoriasis: {terms: "psoriasis"}
  acne: {terms: "acne"}
  shingles: {terms: "=shingles; [herpes] zoster"}
  chickenpox: {terms: "chickenpox; chicken pox; varicella"}
  roseola: {terms: "roseola; exanthem subitum"}
  hand_foot_mouth_disease: {terms: "hand [,] foot [,] [and] mouth [disease]; HFMD"}
  oral_thrush: {terms: "thrush; oral candidiasis"}
  cytomegalovirus: {terms: "cytomegalovirus; CMV"}
  necrosis: {terms: "necrosis; necrotic; gangrene"}
  fibrosis: {terms: "fibrosis; (=scar|=scars|=scarring)"}
