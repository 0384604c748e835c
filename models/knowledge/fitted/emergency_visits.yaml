# Emergency visits with each condition as the first diagnosis, counted from NHAMCS 2016, 2017, 2020
# and 2021 (National Center for Health Statistics). A code that fits several is shared between them.
# `emergency_visits`: female and then male, in age bands from 0, 1, 5, 15, 30, 45, 65 and 80.
# `emergency_complaints`: the percentage who gave each finding as a reason for their visit.
# Written by `python -m models.recipes.general.counts`.
conditions:
  abdominal_wall_pain:
    emergency_visits: 0 0.2 1.6 6.3 5.5 5.2 1.6 0.8 0.1 0.3 1.3 2.4 2.8 3.2 1.1 0.4
    emergency_complaints: pain 95; abdominal_pain 82; cramping_pain 81; muscle_spasms 79; nausea 24; vomiting 21; flank_pain 12; lower_abdominal_pain 12; diarrhea 9
  abnormal_uterine_bleeding:
    emergency_visits: 0 2 6 93 69 30 5 2 0 0 0 0 0 0 0 0
    emergency_complaints: vaginal_bleeding 86; pain 40; abdominal_pain 31; cramping_pain 29; muscle_spasms 28; bleeding 11; lower_abdominal_pain 11; dizziness 10; vertigo 10; pregnancy 7; pelvic_pain 6; fatigue 5; heavy_periods 5; headache 3; nausea 3; intermenstrual_bleeding 3; anxiety 2; back_pain 2; tumor 2
  accidental_hypothermia:
    emergency_visits: 0 0 0 0 0 1 2 0 1 0 0 0 1 2 0 0
  acetabular_fracture:
    emergency_visits: 0 0 0 1 0.1 0 1.2 1.4 0 0 0 0 0.1 1 1.1 1
  acetaminophen_poisoning:
    emergency_visits: 0 0 0 6 4.7 1 0 0 0 3 0 4 1.5 0 1 0
    emergency_complaints: overdose 36; pain 27; drug_use 24; abdominal_pain 14; cramping_pain 14; muscle_spasms 14; nausea 14
  achilles_rupture:
    emergency_visits: 0 0 0.4 2.6 3.2 4.4 1.5 0.4 0 0 1.5 4.8 4.2 3.6 0.4 0.8
    emergency_complaints: pain 73; joint_pain 42; leg_pain 38; injury 36; knee_pain 30; foot_pain 24; ankle_pain 14; toe_pain 13
  achilles_tendinopathy:
    emergency_visits: 0 0 0 1.8 1.6 1.8 1 0 0 0 0 0.6 3.4 0.6 0 0
  acl_tear:
    emergency_visits: 0 0 2.1 1.6 1.1 1.1 0.3 0 0 0 0.9 1.4 2.1 1.1 0.5 0
  acne_vulgaris:
    emergency_visits: 0.8 0 0 0 0.8 0.8 0 0 2.4 0 0 0.8 0 0 0 0
  acquired_angioedema:
    emergency_visits: 0.1 0 0 5.4 3.2 10.1 4 0 0 3 0.2 2.2 2.1 8 5 1
    emergency_complaints: swelling 66; allergies 32; infection 29; inflammation 29; choking 7; rash 7; throat_tightness 7; hypertension 7
  acromioclavicular_injury:
    emergency_visits: 0 0.2 0.2 3.1 2.5 1.7 0.7 0 0 0 1.5 10.4 8.4 4.4 1 0.2
    emergency_complaints: pain 74; shoulder_pain 68; injury 45; vehicle_collision 11
  acute_blood_loss_anemia:
    emergency_visits: 0 0 0 0 1 0 3 2 0 0 0 0 1 2 2 4
  acute_bronchiolitis:
    emergency_visits: 38 21 0 1 0 1 1 0 54 41 3 0 0 0 0 0
    emergency_complaints: respiratory_symptom 90; cough 70; fever 44; nasal_congestion 39; nasal_symptom 39; dyspnea 33; wheezing 18; vomiting 11; diarrhea 8; pain 8; common_cold 5; infection 5; respiratory_infection 5; productive_cough 3; sore_throat 3; appetite_loss 2; crying 2; irritability 2
  acute_bronchitis:
    emergency_visits: 1.7 10.4 6.9 28.6 47.7 46 9.5 5.2 6.9 11.3 12.1 28.6 21.7 40.8 14.7 6.9
    emergency_complaints: respiratory_symptom 85; cough 71; pain 40; nasal_congestion 28; nasal_symptom 28; dyspnea 28; fever 18; chest_pain 15; sore_throat 13; infection 9; common_cold 8; respiratory_infection 8; wheezing 8; vomiting 7; productive_cough 6; headache 5; chills 5; fatigue 4; nausea 4; ear_pain 4; asthma 3; influenza 3; pneumonia 3; cramping_pain 2; diarrhea 2; abdominal_pain 2; back_pain 2; covid_19 2
  acute_chest_syndrome:
    emergency_visits: 0 0.1 0.2 1.1 1.2 0.5 0 0 0 0 0.4 0.7 0.6 0.1 0 0
  acute_cholangitis:
    emergency_visits: 0 0 0 0 0.9 0 0 0.9 0 0 0 0.9 0.9 3.7 0.9 0.9
  acute_cholecystitis:
    emergency_visits: 0 0 0 5.6 12.4 7.4 2.8 2.7 0 0 0 0 6.5 7.6 5.7 2.9
    emergency_complaints: pain 83; abdominal_pain 74; cramping_pain 74; muscle_spasms 72; nausea 39; vomiting 38; epigastric_pain 34; diarrhea 9; back_pain 9; constipation 7; chest_pain 7
  acute_dystonic_reaction:
    emergency_visits: 0 0 0.8 2.5 0.8 2.5 0 0 0 0 1.7 1.7 0.8 0 0.8 0
  acute_febrile_illness:
    emergency_visits: 53.2 107.9 58.5 27.4 18.2 19.8 16 6.8 50.9 111 66.1 20.5 9.9 22 15.2 6.8
    emergency_complaints: fever 88; respiratory_symptom 32; pain 31; cough 23; nasal_symptom 14; nasal_congestion 14; vomiting 13; headache 7; sore_throat 7; diarrhea 7; cramping_pain 7; abdominal_pain 7; muscle_spasms 7; dyspnea 6; chills 5; nausea 5; ear_pain 4; rash 4; infection 4; appetite_loss 3; fatigue 3; chest_pain 2; crying 2; irritability 2
  acute_gastritis:
    emergency_visits: 0 0 1.5 15.3 9.9 11.4 2.3 0 0 2.3 3.1 14.5 16 13 3.1 0
    emergency_complaints: pain 84; abdominal_pain 76; cramping_pain 75; muscle_spasms 67; vomiting 41; nausea 29; epigastric_pain 12; chest_pain 8; diarrhea 7; respiratory_symptom 5; blood_in_stool 4; dyspnea 4; melena 4; back_pain 3; hematemesis 3
  acute_gastroenteritis:
    emergency_visits: 0 1.9 2.8 2.8 1.9 8.5 0.9 0.9 0 1.9 0.9 3.8 4.7 3.8 0.9 0
    emergency_complaints: pain 71; abdominal_pain 61; cramping_pain 61; diarrhea 61; muscle_spasms 53; vomiting 53; nausea 32; fatigue 11; headache 11
  acute_kidney_injury:
    emergency_visits: 0.7 0 0 0 2.1 14.5 13.1 9.7 0 0 0 0.7 4.1 20 29.7 8.9
    emergency_complaints: pain 35; respiratory_symptom 21; dyspnea 19; cramping_pain 17; fatigue 17; abdominal_pain 16; nausea 16; muscle_spasms 15; vomiting 15; diarrhea 13; infection 9; chest_pain 7; dizziness 7; swelling 7; urinary_infection 7; vertigo 7; syncope 7; back_pain 5; fever 5; cough 4; injury 3; leg_pain 3
  acute_laryngitis:
    emergency_visits: 0 0 2 3 3 4 2 0 0 0 0 0 2 1 1 1
  acute_limb_ischemia:
    emergency_visits: 0 0 0 0 0.9 2.7 0 0 0 0 0 0 1.8 0.9 0 0
  acute_lymphadenitis:
    emergency_visits: 0 0 4 2 3 0 0 0 0 1 1 2 1 1 0 0
  acute_lymphangitis:
    emergency_visits: 0 0.7 0.7 0.7 0 1.3 0 0 0 0 0.7 1.3 0 0 0.7 0
  acute_mitral_regurgitation:
    emergency_visits: 0 0 0 2 4 2 2 1 1 0 0 1 2 2 4 2
    emergency_complaints: pain 57; chest_pain 35; respiratory_symptom 35; dyspnea 30; headache 22; dizziness 17; vertigo 17; fatigue 13; hypertension 13; infection 13; palpitations 13; vomiting 13
  acute_osteomyelitis:
    emergency_visits: 0.6 0 0 0.6 0 2.6 1.6 0 0 0 0 0 1.6 5.2 6.8 0
  acute_otitis_media:
    emergency_visits: 32 102.5 59.8 44.8 14.9 17 2 0 31.9 119.6 65.8 19.9 7 5 6 2
    emergency_complaints: pain 63; ear_pain 59; fever 39; respiratory_symptom 36; cough 27; nasal_congestion 20; nasal_symptom 20; vomiting 7; sore_throat 7; infection 5; common_cold 3; respiratory_infection 3; rash 3; ear_discharge 3; diarrhea 3; headache 3; depression 3; psychiatric_illness 3
  acute_pancreatitis:
    emergency_visits: 0 0 1.9 2.8 14.8 16.7 7.5 3.8 0 0 0 3.6 22.5 29.6 6.5 1.9
    emergency_complaints: pain 86; abdominal_pain 77; cramping_pain 76; muscle_spasms 74; vomiting 38; nausea 33; epigastric_pain 12; diarrhea 11; back_pain 7; flank_pain 6; chest_pain 4; hypertension 4; fever 3; constipation 3
  acute_prostatitis:
    emergency_visits: 0 0 0 0 0 0 0 0 0 0 0 0 0.8 4.8 2.5 0
  acute_pulmonary_edema:
    emergency_visits: 0 0 0 0 0.1 1.2 1.6 2 0 0 0 0 0.4 2.2 2.3 1.9
  acute_pulmonary_embolism:
    emergency_visits: 0 0 0 3 8 13 8 6 0 0 0 2 2 8 7 6
    emergency_complaints: respiratory_symptom 56; pain 54; dyspnea 52; chest_pain 35; cough 14; fatigue 10; back_pain 6; dizziness 6; fever 6; hypertension 6; leg_swelling 6; swelling 6; vertigo 6; flank_pain 5; headache 5; injury 5; leg_pain 5; palpitations 5; shoulder_pain 5; syncope 5
  acute_pyelonephritis:
    emergency_visits: 0 0 2 19.7 12.8 10.8 1 2 1 0 0 0 1 3.9 1 0
    emergency_complaints: pain 89; flank_pain 41; abdominal_pain 39; cramping_pain 39; muscle_spasms 39; back_pain 27; fever 25; nausea 21; vomiting 18; dysuria 16; lower_abdominal_pain 14; urinary_frequency 12; urinary_urgency 12; chills 11; infection 9; urinary_infection 9; hematuria 7; low_back_pain 7
  acute_respiratory_distress_syndrome:
    emergency_visits: 0 0 0 0 1 0 2 1 1 0 1 0 2 1 1 1
  acute_respiratory_failure:
    emergency_visits: 3 0 0 1 6 21 27 12 5 3 2 3 6 22 18 14
    emergency_complaints: respiratory_symptom 75; dyspnea 73; cough 17; pain 11; fatigue 10; syncope 10; loss_of_consciousness 9; unresponsive 9; fever 8; infection 6; heart_disease 5; swelling 5; wheezing 5; chest_pain 4; nausea 3; abdominal_pain 3; appetite_loss 3; cardiac_arrest 3; covid_19 3; cramping_pain 3; diarrhea 3; muscle_spasms 3; pneumonia 3; urinary_infection 3; vomiting 3; asthma 2; chills 2; hypertension 2; leg_swelling 2; nasal_congestion 2; nasal_symptom 2
  acute_sinusitis:
    emergency_visits: 1 3 6 22 33 27 9 2 0 2 3 10 18 9 3 1
    emergency_complaints: pain 67; respiratory_symptom 62; nasal_congestion 44; nasal_symptom 44; cough 35; headache 26; facial_pain 24; sore_throat 20; pressing_pain 19; fever 15; infection 14; respiratory_infection 11; ear_pain 9; common_cold 9; dizziness 5; dyspnea 5; vertigo 5; nausea 4; chest_pain 3; swelling 3; chills 3; eye_pain 3; fatigue 3; inflammation 3; abdominal_pain 2; cramping_pain 2; diarrhea 2; muscle_spasms 2; neck_pain 2; wheezing 2
  acute_stress_reaction:
    emergency_visits: 0 0 1 5.5 3.9 4.9 1.6 0.3 0 0 0.9 3.2 3.8 4.6 0.3 0.3
    emergency_complaints: anxiety 44; depression 12; psychiatric_illness 12; pain 12
  acute_subdural_hematoma:
    emergency_visits: 0 0.1 1 2.2 1.1 3.1 4.1 4 1 2.1 0.1 2.1 0.3 5.3 4.1 1
    emergency_complaints: injury 47; pain 30; headache 27; vehicle_collision 14; abrasion 13; bruising 13
  acute_tonsillitis:
    emergency_visits: 0 8 5 32 10 5 1 0 1 7 4 13 7 4 0 0
    emergency_complaints: pain 79; sore_throat 77; fever 32; respiratory_symptom 21; cough 14; dysphagia 11; ear_pain 11; nasal_congestion 7; nasal_symptom 7; choking 5; throat_tightness 5; chills 4; headache 4; swelling 4; vomiting 4; appetite_loss 3; infection 3; lymphadenopathy 3
  acute_urinary_retention:
    emergency_visits: 0 1 1 4 4 8 3 9 0 2 1 3 6 36 50 23
    emergency_complaints: pain 36; abdominal_pain 25; cramping_pain 24; muscle_spasms 23; dysuria 7; lower_abdominal_pain 7; hematuria 6; infection 5; recent_surgery 5; urinary_infection 5; constipation 4; abdominal_distension 3; bloating 3; groin_pain 3; urinary_frequency 3; urinary_urgency 3
  acute_urticaria:
    emergency_visits: 1.9 24.8 13.9 21.9 20.8 13.7 4.8 3 1.9 15.8 20.8 6.8 7.9 9.8 4.9 0.9
    emergency_complaints: rash 66; itching 26; itchy_skin 26; allergies 18; pain 7; respiratory_symptom 7; swelling 6; cough 5; insect_bite 5; fever 2; nasal_congestion 2; nasal_symptom 2; numbness 2; chest_pain 2
  adenovirus_infection:
    emergency_visits: 0.2 0.7 0.8 0.4 0.3 0.2 0.1 0 0.4 0.8 0.9 0.2 0.1 1.2 0 0
  adhd:
    emergency_visits: 0 0 4 1 1 0 0 0 0 0 16 6 1 0 0 0
    emergency_complaints: psychiatric_illness 21
  adhesive_bowel_obstruction:
    emergency_visits: 0 0.4 0.2 0.2 0 3.3 1.4 1.4 0 0 0.2 0.2 0.4 0.7 0.7 0.2
  adjustment_disorder:
    emergency_visits: 0 0 7 20.9 12.5 8.5 4 1.5 0 0 6.5 19 19.4 18.4 0.5 0.5
    emergency_complaints: psychiatric_illness 21; depression 21; anxiety 19; aggression 10; delusions 5; hallucinations 5; pain 5; self_harm 4; injury 3; stopped_medication 3; headache 3
  adult_abuse:
    emergency_visits: 0 0.7 1.4 2.8 1.4 0.7 0.7 0 0 0 1 0.7 0 1.4 0 0
  adverse_drug_effect:
    emergency_visits: 0 0 0 4.2 0.8 2.8 1 1 0 0 0.8 2.8 1.8 0 0 1
  akathisia:
    emergency_visits: 0 0 0 2.2 0.3 0.9 0 0.6 0.6 0 0 1.2 1.6 0 0 0.3
  alcohol_intoxication:
    emergency_visits: 0 0 1.3 31.9 29.4 41.3 6.3 0.6 0 0 0.6 50.1 82.7 147.8 25.1 0
    emergency_complaints: pain 15; injury 10; vomiting 5; syncope 4; chest_pain 4; abdominal_pain 4; seizure 4; cramping_pain 4; muscle_spasms 4; anxiety 3; psychiatric_illness 3; abrasion 3; bruising 3; depression 3; laceration 3; nausea 3; loss_of_consciousness 3; respiratory_symptom 3; unresponsive 3; drug_use 2; vehicle_collision 2; aggression 2; headache 2; heavy_drinking 2
  alcohol_use_disorder:
    emergency_visits: 0 0 0.4 10.2 19.5 29.9 5.8 1.2 1 0 0.2 24.5 66.9 100.7 16.2 0
    emergency_complaints: pain 16; vomiting 10; seizure 9; injury 8; nausea 8; abdominal_pain 5; cramping_pain 5; muscle_spasms 5; respiratory_symptom 4; chest_pain 4; anxiety 4; headache 4; syncope 4; heavy_drinking 3; psychiatric_illness 3; depression 3; laceration 3; dyspnea 3; dizziness 3; vertigo 3; delusions 2; hallucinations 2; drug_use 2; abrasion 2; bruising 2; hypertension 2; fatigue 2
  alcohol_withdrawal:
    emergency_visits: 0 0 0.3 7.8 7.2 10.1 1.5 0.2 0 0 0.2 12.2 20.2 36.1 6.1 0
    emergency_complaints: pain 15; injury 10; vomiting 5; syncope 4; chest_pain 4; abdominal_pain 4; seizure 4; cramping_pain 4; muscle_spasms 4; anxiety 3; psychiatric_illness 3
  alcoholic_cirrhosis:
    emergency_visits: 0 0 0 0 2.5 1.5 1 0 0 0 0 0 5.5 12.5 0 0
    emergency_complaints: abdominal_pain 44; cramping_pain 44; muscle_spasms 44; pain 44; respiratory_symptom 22; abdominal_distension 20; bloating 20; dyspnea 17; swelling 17; jaundice 13; leg_swelling 13
  alcoholic_hepatitis:
    emergency_visits: 0 0 0 0 1.4 1.4 0 0 0 0 0 0 3.4 2.4 0 0
  alcoholic_ketoacidosis:
    emergency_visits: 0 0.4 0 0.4 0.5 1.4 1.3 0.1 0 0.4 0 0 0.9 2.2 0.9 0.4
  allergic_conjunctivitis:
    emergency_visits: 2 3.4 5.8 8 6.9 4.9 0.6 0.2 2 6.4 7.8 4.2 3.4 2.2 0.4 0
    emergency_complaints: eye_discharge 34; pain 32; swelling 27; eye_pain 23; facial_swelling 23; itching 16; itchy_eyes 16; respiratory_symptom 14; conjunctivitis 12; red_eye 12; infection 10; cough 9; nasal_symptom 7; inflammation 7; fever 6; nasal_congestion 5
  allergic_contact_dermatitis:
    emergency_visits: 0 1 2 3 4 0 0 0 0 2 0 2 4 1 0 0
  allergic_reaction:
    emergency_visits: 5.6 13 13 49.5 27.2 31.6 12 1 3 13 28.2 14.2 13.6 17 2 0
    emergency_complaints: allergies 41; rash 33; swelling 24; itching 19; itchy_skin 18; respiratory_symptom 15; pain 14; dyspnea 11; infection 8; inflammation 7; facial_swelling 5; sore_throat 5; insect_bite 5; choking 4; throat_tightness 4; cough 3; chest_pain 3; abdominal_pain 3; cramping_pain 3; nausea 3; throat_discomfort 3; wheezing 2; muscle_spasms 2
  allergic_rhinitis:
    emergency_visits: 1 5 10 6 4 5 1 0 2 7 14 3 4 4 5 0
    emergency_complaints: respiratory_symptom 76; nasal_symptom 52; nasal_congestion 51; pain 45; cough 35; sore_throat 20; itching 15; itchy_eyes 14; eye_pain 11; headache 11; dyspnea 8; wheezing 8; allergies 7; chest_pain 6; ear_pain 6; throat_discomfort 6; vomiting 6; eye_discharge 4; fever 4; rash 4; sneezing 4; swelling 4
  alzheimers_disease:
    emergency_visits: 0 0 0 0 0 1 2 2 0 0 0 0 0 0 1 1
  anal_fissure:
    emergency_visits: 0 1 1 1 3 0 0 1 0 2 1 0.9 0.9 0 0 0
  anaphylaxis:
    emergency_visits: 0.2 0 2 7.7 1.4 4.2 0 0 0 1 4.4 2.4 1.2 0 0 1
    emergency_complaints: allergies 55; respiratory_symptom 24; dyspnea 20; itching 17; itchy_skin 17; rash 16; pain 13; swelling 13
  anastomotic_leak:
    emergency_visits: 0 0 0 2.3 0.4 1.1 1.1 0.6 0 0 0.6 0.6 0.4 0.7 0.6 0.6
  anemia_in_pregnancy:
    emergency_visits: 0 0 0 5.1 0.9 0 0 0 0 0 0 0 0 0 0 0
  angular_cheilitis:
    emergency_visits: 0.8 0 1.6 1.6 2.5 1.7 0 0.8 2.5 2.5 0 3.3 3.2 3.2 0.9 0
    emergency_complaints: pain 23; rash 13
  ankle_fracture:
    emergency_visits: 0 1.1 2.1 11.7 19.6 20.4 10.4 4.6 0 0.6 5.1 13.4 10.8 14.8 4.2 2.6
    emergency_complaints: pain 66; foot_pain 56; ankle_pain 50; joint_pain 50; injury 44; leg_swelling 13; swelling 13; dislocation 10; fracture 10; leg_pain 7; toe_pain 7; leg_weakness 5; weakness 5; syncope 4; hypertension 3; numbness 3; vehicle_collision 3; arm_pain 2; knee_pain 2
  ankle_sprain:
    emergency_visits: 0 3 41.5 77.8 46.7 42.7 16 1 2 3 42.7 77.4 36 20.8 2 0
    emergency_complaints: pain 65; foot_pain 61; injury 56; joint_pain 54; ankle_pain 53; swelling 14; leg_swelling 14; toe_pain 13; ankle_injury 8; sprain 8; leg_pain 4; abrasion 3; bruising 3; knee_pain 2; vehicle_collision 2
  antepartum_hemorrhage:
    emergency_visits: 0 0 0 26 13 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: vaginal_bleeding 82; pregnancy 77; bleeding 72; pain 41; cramping_pain 33; muscle_spasms 33; abdominal_pain 18; back_pain 8; lower_abdominal_pain 8
  anterior_uveitis:
    emergency_visits: 0 0 0 1 1 2 1 2 0 0 0 0 0 3 0 0
  anticoagulant_poisoning:
    emergency_visits: 0 0.9 0.9 0 0 2.8 0 0 0 0.9 1.8 2.8 1 0.9 0 0
  anxiety_state:
    emergency_visits: 0 0 6 56.8 66.8 49.5 17.3 4.3 0 0 4 38.8 54.8 26.5 12 0
    emergency_complaints: anxiety 56; pain 28; respiratory_symptom 19; chest_pain 18; dyspnea 17; psychiatric_illness 9; depression 8; nausea 7; dizziness 6; vertigo 6; palpitations 6; hypertension 6; numbness 6; cramping_pain 5; abdominal_pain 5; muscle_spasms 5; insomnia 4; headache 3; paresthesia 3; fatigue 3; asthma 2; cough 2; vomiting 2
  aortic_dissection:
    emergency_visits: 0 0 0 0 0 0 3.5 1.5 0 0 0 0 0 3 1.5 1
  aphthous_stomatitis:
    emergency_visits: 0 2.3 2 4.1 1.6 0 1 0 0 0.6 0.6 1.1 1 0 0 0
  apnea_of_prematurity:
    emergency_visits: 2 0 0 0 0 0 0 0 3 0 0 0 0 0 0 0
  appendiceal_abscess:
    emergency_visits: 0 1 5.1 2.1 1.1 4.1 1.1 0 0 0.1 2.3 10.4 4.1 1.1 2 0
    emergency_complaints: pain 94; abdominal_pain 94; cramping_pain 94; muscle_spasms 94; nausea 41; vomiting 33; lower_abdominal_pain 21; diarrhea 12; fever 10
  appendicitis:
    emergency_visits: 0 0 4.9 7.9 5.9 4.9 5.9 0 0 0.9 10.7 13.6 10.9 3.9 0 0
    emergency_complaints: pain 96; abdominal_pain 89; cramping_pain 89; muscle_spasms 89; vomiting 34; nausea 31; lower_abdominal_pain 27; fever 11; diarrhea 9; chills 4
  arm_burn_injury:
    emergency_visits: 0 0 2 7 6 3 1 0 2 6 0 3 3 3 0 0
    emergency_complaints: pain 11
  arm_contusion:
    emergency_visits: 0 4 13 21 6 8 5 3 0 3 13 12 15 6 6 10
    emergency_complaints: pain 50; injury 45; arm_pain 38; joint_pain 26; elbow_pain 19; swelling 14; abrasion 10; bruising 10; insect_bite 10; arm_swelling 8; laceration 6; wrist_pain 6; joint_swelling 6; elbow_swelling 5; vehicle_collision 5; back_pain 3; knee_pain 3; shoulder_pain 3; dislocation 2; finger_pain 2; fracture 2; hand_pain 2; infection 2
  arm_laceration:
    emergency_visits: 0 0 4 8 7 6 6 6 0 2 5 14 22 18 7 5
    emergency_complaints: injury 91; laceration 62; human_bite_wound 15; pain 11; arm_pain 8; joint_pain 6; abrasion 5; bruising 5; back_pain 3; elbow_pain 3; hip_pain 3
  arterial_leg_ulcer:
    emergency_visits: 0 0 0 2 1 5 2 1 0 0 0 0 2 7 5 2
    emergency_complaints: rash 44; injury 37; pain 37; infection 33; foot_pain 19; laceration 19; leg_pain 19; toe_pain 19; swelling 11
  aspiration_pneumonia:
    emergency_visits: 0 0 0 0 1 1 1 3 0 0 0 2 0 1 2 1
  asthenopia:
    emergency_visits: 0 0 0 2 5.6 4.7 3.7 0.9 0 0 1.9 2.8 5.7 8.5 3.7 0
    emergency_complaints: vision_loss 54; pain 24; double_vision 17; headache 14; eye_pain 10
  asthma_exacerbation:
    emergency_visits: 0.8 26.7 45.5 66 72.2 64.4 11.8 3.1 4.7 43.2 68.3 55.7 39.3 32.2 3.9 2.4
    emergency_complaints: respiratory_symptom 81; dyspnea 52; asthma 42; cough 41; wheezing 28; pain 19; chest_pain 12; nasal_symptom 11; nasal_congestion 11; fever 8; vomiting 4; headache 3; infection 3; respiratory_infection 2; sore_throat 2; productive_cough 2
  asymptomatic_bacteriuria:
    emergency_visits: 0.1 0.2 0.3 1.2 0.9 0.8 0.7 0.6 0 0 0 0.1 0.2 0.2 0.3 0.2
  atelectasis:
    emergency_visits: 0.7 9.4 4.3 2.9 5.8 6.5 3.6 0 1.4 4.3 5 7.2 2.9 6.8 2.2 3.2
    emergency_complaints: respiratory_symptom 86; cough 59; dyspnea 37; pain 32; fever 25; nasal_symptom 21; nasal_congestion 20; wheezing 16; sore_throat 15; chest_pain 10; infection 8; chills 7; respiratory_infection 7; headache 7; vomiting 7; common_cold 5; fatigue 5
  atopic_dermatitis:
    emergency_visits: 0 4 3 3 1 0 1 0 2 3 3 1 1 1 2 0
    emergency_complaints: rash 76; itching 12; itchy_skin 12; pain 12
  atrial_fibrillation:
    emergency_visits: 0 0 0 0 4.5 24.4 37 42.5 0 0 0 0.9 5.4 46.1 50.6 20.8
    emergency_complaints: palpitations 37; pain 32; respiratory_symptom 30; dyspnea 28; chest_pain 23; heart_disease 19; irregular_heartbeat 19; dizziness 14; vertigo 14; fatigue 11; hypertension 8; nausea 4; cramping_pain 4; muscle_spasms 4; abdominal_pain 4; back_pain 2; cough 2; vomiting 2
  atrial_flutter:
    emergency_visits: 0 0 0 0 0.5 2.6 4 4.5 0 0 0 0.1 0.6 4.9 5.4 2.2
    emergency_complaints: palpitations 37; pain 32; respiratory_symptom 30; dyspnea 28; chest_pain 23; heart_disease 19; irregular_heartbeat 19; dizziness 14; vertigo 14
  auricular_hematoma:
    emergency_visits: 1.1 1.2 3.1 0.2 0.1 3.2 1.2 0.1 0 1.3 2.2 1.2 1.2 1.1 0.1 0.1
  autism:
    emergency_visits: 0 0 1 4 0 0 0 0 0 0 4 8 0 0 0 0
  avian_influenza:
    emergency_visits: 0 3 7 10 5 3 3 0 1 11 4 3 5 2 0 0
    emergency_complaints: fever 63; respiratory_symptom 61; cough 53; pain 42; nasal_congestion 21; nasal_symptom 21; vomiting 19; sore_throat 18; influenza 14; nausea 14; headache 12; chest_pain 9; chills 7; dyspnea 7; common_cold 5; diarrhea 5; ear_pain 5; infection 5; respiratory_infection 5
  back_strain:
    emergency_visits: 0 1 4 43 36 34 6 2 0 0 2 30 51 55 8 0
    emergency_complaints: pain 92; back_pain 83; low_back_pain 36; injury 28; vehicle_collision 18; cramping_pain 7; neck_pain 6; muscle_spasms 6; abdominal_pain 5; leg_pain 4; joint_pain 4; headache 3; knee_pain 3; epigastric_pain 2; flank_pain 2; groin_pain 2; shoulder_pain 2
  bacterial_conjunctivitis:
    emergency_visits: 9 10.6 12.2 18 17.1 13.1 2.4 0.8 9 19.6 22.2 19.8 10.6 9.8 1.6 0
    emergency_complaints: eye_discharge 35; pain 35; eye_pain 29; swelling 18; facial_swelling 17; conjunctivitis 13; red_eye 13; respiratory_symptom 13; itching 11; itchy_eyes 11; cough 8; nasal_congestion 8; nasal_symptom 8; fever 6; infection 5; watery_eyes 5; foreign_body 4; gritty_eye 4; inflammation 3; vision_loss 3; allergies 2; common_cold 2; respiratory_infection 2; sore_throat 2
  bacterial_keratitis:
    emergency_visits: 0 0 0 0.6 2.3 2.3 0 0 0 0 0.6 0.6 0.6 1.1 0 0
  bacterial_vaginosis:
    emergency_visits: 0.7 3.7 1.7 55.7 27.7 9.7 3.7 0.7 0 0 0 0 0 0 0 0
    emergency_complaints: pain 46; vaginal_discharge 38; abdominal_pain 26; cramping_pain 19; muscle_spasms 19; itching 17; vulvar_itching 16; lower_abdominal_pain 13; vulvar_pain 13; dysuria 11; infection 9; nausea 6; pelvic_pain 6; rash 6; asthma 5; swelling 4; back_pain 4; vaginal_bleeding 4; vomiting 4; abscess 4; boil 4; many_pus_points 4; nodule 4; pustules 4; skin_nodule 4; anxiety 3; foreign_body 3; headache 3; sexually_transmitted_infection 3
  baker_cyst:
    emergency_visits: 0 0 0 1 3 3 2 2 0 0 0 1 1 2 1 0
  balanitis:
    emergency_visits: 0 0 0 0 0 0 0 0 1.7 3.2 2 4.9 5.6 2.2 1.7 0
    emergency_complaints: pain 53; tenderness 45
  bartholin_abscess:
    emergency_visits: 0 0 0 2.8 4.5 4.5 0 0 0 0 0 0 0 0 0 0
  bartholin_cyst:
    emergency_visits: 0 0 0 2.2 4.5 1.5 0 0 0 0 0 0 0 0 0 0
  bells_palsy:
    emergency_visits: 0 0 2 8 4 4 0 2 0 0 3 1 5 10 2 0
    emergency_complaints: numbness 46; pain 19; paresthesia 10; headache 10
  benign_palpitations:
    emergency_visits: 0 1 4 29 34.8 43 26.8 3 0 0 3 28 26 33.8 10.8 6
    emergency_complaints: palpitations 74; pain 37; chest_pain 27; respiratory_symptom 22; dyspnea 20; irregular_heartbeat 18; dizziness 14; vertigo 14; anxiety 9; headache 6; nausea 5; hypertension 4; numbness 4; fatigue 3; heart_disease 3; neck_pain 2; sweating 2
  benign_prostatic_hyperplasia:
    emergency_visits: 0 0 0 0 0 0 0 0 0 0 0 0 0 8 10 2
    emergency_complaints: pain 40; abdominal_pain 25; cramping_pain 25; back_pain 20; muscle_spasms 20; dysuria 15
  benign_pulmonary_nodule:
    emergency_visits: 0 0 0 1 4 5 0 0 0 0 0 0 2 6 4 1
    emergency_complaints: respiratory_symptom 57; pain 43; cough 39; dyspnea 39; chest_pain 26; dizziness 13; vertigo 13; vomiting 13
  bile_leak:
    emergency_visits: 0 0 0 1.7 0.3 0.9 0.9 0.4 0 0 0.4 0.4 0.3 0.6 0.4 0.4
  biliary_colic:
    emergency_visits: 0 0 0.8 22.5 24.7 21.2 11 2.7 0 0 0 5.3 10.7 12.5 5.7 1.8
    emergency_complaints: pain 93; abdominal_pain 81; cramping_pain 81; muscle_spasms 77; nausea 30; vomiting 25; epigastric_pain 19; chest_pain 10; back_pain 9; diarrhea 6; flank_pain 5; chills 4; dyspnea 4; respiratory_symptom 4; fever 4; constipation 3; lower_abdominal_pain 3
  bipolar_2_disorder:
    emergency_visits: 0 0 0 0.3 2.8 0.6 0 0 0 0 1 2.4 0.6 0.4 0 0
  bipolar_disorder:
    emergency_visits: 0 0 0 22.7 26.2 33.4 3 0 1 0 1 18.6 33.4 18.6 4 0
    emergency_complaints: psychiatric_illness 17; anxiety 16; depression 15; aggression 11; delusions 9; hallucinations 9; stopped_medication 7; pain 6; insomnia 3; self_harm 2
  bladder_stone:
    emergency_visits: 0 0 0 2 2 0 0 0 0 0 0 0 1 2 1 2
  bleeding_peptic_ulcer:
    emergency_visits: 0 0 0 1.7 0.8 1.7 0 0.8 0 0 0 0.8 0.8 0 1.7 0
  blepharitis:
    emergency_visits: 0 0 1 2 1 3 1 0 0 0 1 1 0 0 2 0
  blepharoptosis:
    emergency_visits: 0 0 0.3 0.3 1.6 0.3 0.6 0.3 0 1.6 0.3 0.3 0 0 1.6 0
  borderline_personality_disorder:
    emergency_visits: 0 0 0 1 1.6 1.8 0 0 0 0 0 1.8 5.2 3.9 0 0
  bowel_perforation:
    emergency_visits: 0 0 0 0.9 0.9 2.9 3.7 0.9 0 0 0 2 0.9 1.9 3.6 0
  bppv:
    emergency_visits: 0 0 0 2.7 4.7 16.3 10.7 3.3 0 0 0 1.3 6 4.7 2.7 1.3
    emergency_complaints: dizziness 94; vertigo 94; nausea 32; vomiting 19; pain 18; headache 16; respiratory_symptom 10; hypertension 9; dyspnea 6
  brain_metastases:
    emergency_visits: 0 0 0 0 1 0.9 0.9 0.5 0 0 0 0 0 1.4 0.5 0
  breast_abscess:
    emergency_visits: 0 0 0.3 3 5.1 1.4 0.3 0 0 0 0 0 0 0.3 0 0
  breast_lump_unspecified:
    emergency_visits: 0 0 0 7 5 6 0 0 0 0 0 1 0 0 0 0
  breath_holding_spells:
    emergency_visits: 3 5.2 0.1 1.1 1.1 0 0 0 2.1 2.2 0.1 0.1 0.1 1.1 0 0
  brief_psychotic_disorder:
    emergency_visits: 0 0 0 4 5 1 1 0 0 0 0 4 6 6 0 0
    emergency_complaints: delusions 37; hallucinations 37; anxiety 11
  bronchial_asthma:
    emergency_visits: 0.2 7 12 17.4 19 16.9 3.1 0.8 1.2 11.4 18 14.7 10.3 8.5 1 0.6
    emergency_complaints: respiratory_symptom 81; dyspnea 52; asthma 42; cough 41; wheezing 28; pain 19; chest_pain 12; nasal_symptom 11; nasal_congestion 11; fever 8; vomiting 4; headache 3; infection 3; respiratory_infection 2; sore_throat 2
  bronchitis_unspecified:
    emergency_visits: 3 4 4 21 29 50 17 10 2 4 1 14 25 18 9 3
    emergency_complaints: respiratory_symptom 90; cough 75; pain 40; dyspnea 32; nasal_congestion 23; nasal_symptom 23; fever 15; chest_pain 13; wheezing 10; sore_throat 9; headache 8; productive_cough 7; vomiting 7; infection 6; common_cold 5; fatigue 5; respiratory_infection 5; bronchitis 4; hemoptysis 4; back_pain 4; chills 4; cramping_pain 4; muscle_spasms 4; abdominal_pain 3; ear_pain 3; nausea 3; dizziness 2; influenza 2; vertigo 2
  brue:
    emergency_visits: 13 2 2 13 4 5 2 1 20 5 0 6 4 5 3 0
    emergency_complaints: pain 40; crying 26; irritability 26; facial_pain 21; respiratory_symptom 20; fever 13; cough 9; nasal_congestion 9; nasal_symptom 9; chills 6; vomiting 6; dyspnea 5; infection 5; tooth_pain 5; abdominal_pain 4; anxiety 4; cramping_pain 4; diarrhea 4; ear_pain 4; injury 4; rash 4; recent_surgery 4; seizure 4; swelling 4
  buckle_fracture:
    emergency_visits: 0 0.2 2.2 0.2 0.4 0.9 0.4 0 0.1 0.9 3.1 0.6 0.9 0.4 0 0.1
  budd_chiari_syndrome:
    emergency_visits: 0 0 0 0.2 0.4 0.7 0.5 0.5 0 0 0.1 0.2 0.6 1.2 0.7 0.2
  bypass_or_stent_restenosis:
    emergency_visits: 0 0 0 0 1 0.1 5.4 2.7 0 0.1 0.9 0.9 2.6 6.3 4.4 1.9
    emergency_complaints: pain 24; bleeding 23; infection 13; urinary_infection 13
  c_difficile_colitis:
    emergency_visits: 0 0.4 0 1 3 2.4 2 1 0 0 0 0.4 2.8 2 1 0
  calcaneal_fracture:
    emergency_visits: 0 0.1 0.4 0.5 0.6 0.9 0.2 0 0 0.1 1.7 1.8 3.6 5.1 1.1 0.1
  calcium_blocker_poisoning:
    emergency_visits: 0 0.4 0 1 0.4 2.1 0.4 0 0 0 0 0.4 0.4 0.4 0 0.4
  calf_muscle_tear:
    emergency_visits: 0 0 0.6 4.4 3.8 5.6 2.5 0.6 0 0 2.5 7.2 5.8 4.4 3.6 1.2
    emergency_complaints: pain 78; leg_pain 44; joint_pain 38; knee_pain 33; injury 31; foot_pain 13; swelling 9; toe_pain 8; ankle_pain 7; leg_swelling 7
  cancer_unknown_primary:
    emergency_visits: 0 0 0 0 0 2 0 0 0 0 0 1 1 1 0 0
  candidal_intertrigo:
    emergency_visits: 4 0.3 0.2 0.8 0.6 1.3 0 0.2 4.5 1.2 0 3.2 0.3 1.2 2 0
  cannabinoid_hyperemesis:
    emergency_visits: 4.2 7.1 6.9 21.8 13.3 10.6 6.3 2.9 4.3 7.3 5.2 11.1 7.7 7.6 2.7 1.1
    emergency_complaints: vomiting 83; nausea 44; pain 41; cramping_pain 31; abdominal_pain 30; muscle_spasms 29; diarrhea 22; respiratory_symptom 8; fever 7; cough 5; headache 5; fatigue 4; dizziness 4; vertigo 4; chest_pain 3
  cannabis_intoxication:
    emergency_visits: 0 0 0 5.2 5.2 1.7 0 0 0 0 0.9 8.6 6 1.7 0.9 0
    emergency_complaints: vomiting 34; pain 26; nausea 20; abdominal_pain 17; cramping_pain 17; muscle_spasms 14; drug_use 11
  cannabis_use_disorder:
    emergency_visits: 0 0 0 0.8 1.8 1.3 0 0 0 0 0.1 1.4 1 0.3 0.1 0
  carbon_monoxide_poisoning:
    emergency_visits: 0 1 0 3 1 1 0 0 0 0 0 1 0 0 0 0
  cardiac_tamponade:
    emergency_visits: 0 0 0 0 1 0 1 0 0 0 1 2 1 3 0 0
  cardioembolic_stroke:
    emergency_visits: 0 0 0 0 0.1 0.2 0.4 1.2 0 0 0 0 0 0.3 2.2 1.1
  carpal_tunnel_syndrome:
    emergency_visits: 0 0 0 8.3 4.6 4 1 0 0 0 0 1 2.3 0.6 0 0
    emergency_complaints: pain 67; joint_pain 48; wrist_pain 30; numbness 29; finger_pain 18; hand_pain 18; arm_pain 15
  catheter_urinary_infection:
    emergency_visits: 0 0 0 1.8 0.4 2.2 3 0.8 0 0 0 0.4 2 2.8 2.4 4.8
    emergency_complaints: pain 22
  caustic_ingestion:
    emergency_visits: 0 0 0 2 1 1 0 0 0 2 0 0 2 0 0 0
  cellulitis:
    emergency_visits: 1.8 7.4 24.9 60.5 63.8 99.4 49.9 30.7 1 13.2 29.7 55.1 86.7 131.8 56.4 18.7
    emergency_complaints: pain 45; swelling 35; rash 27; leg_swelling 17; abscess 17; boil 17; many_pus_points 17; nodule 17; pustules 17; skin_nodule 17; leg_pain 14; infection 12; injury 12; joint_pain 10; arm_swelling 9; insect_bite 8; foot_pain 8; toe_pain 6; fever 5; arm_pain 4; finger_pain 4; hand_pain 4; laceration 3; respiratory_symptom 3; itching 3; itchy_skin 3; joint_swelling 3; cramping_pain 3; knee_pain 3; abdominal_pain 3; muscle_spasms 2; diabetes 2; recent_surgery 2
  cerebral_contusion:
    emergency_visits: 0 0 0 0.1 0 0 1 3 0 0 1 1 0.1 3.1 1 1
  cerumen_impaction:
    emergency_visits: 0 3 4 4 2.9 2 0 0 0 4 2 7.7 3 7.9 1 0
    emergency_complaints: pain 64; ear_pain 62; foreign_body 10
  cervical_radiculopathy:
    emergency_visits: 0 0 0 0 2 3 0 0 0 0 0 0 1 5 0 0
  cervical_spine_fracture:
    emergency_visits: 0 0 1 0 2 1 4 3 0 0 0 2 4 5 0 4
    emergency_complaints: pain 62; injury 50; neck_pain 38; vehicle_collision 19; loss_of_consciousness 15; syncope 15; unresponsive 15; abrasion 12; back_pain 12; bruising 12; headache 12; laceration 12; shoulder_pain 12
  cervicitis:
    emergency_visits: 0 0 0 14 1 1 0 0 0 0 0 0 0 0 0 0
  cervicogenic_headache:
    emergency_visits: 0 0 0 1.3 3.4 0.3 0.2 0 0 0 0 1.4 0.1 0.2 0.1 0
  chemical_eye_burn:
    emergency_visits: 0 0 0 1 1 2 0 0 0 2 0 2 0 1 1 0
  chemotherapy_myelosuppression:
    emergency_visits: 0 0.8 0 0 0 0.8 0.8 0 0 0 0 0 0 0 3.4 0.8
  chest_wall_contusion:
    emergency_visits: 0 3 5 19 19 32 19 11 0 0 12 13 30 27 9 11
    emergency_complaints: pain 73; chest_pain 50; injury 41; rib_pain 28; vehicle_collision 19; back_pain 18; abrasion 10; bruising 10; joint_pain 8; respiratory_symptom 7; dyspnea 7; flank_pain 5; shoulder_pain 5; abdominal_pain 4; arm_pain 4; cramping_pain 4; muscle_spasms 4; neck_pain 4; foot_pain 3; leg_pain 3; hip_pain 2; hypertension 2
  chest_wall_pain:
    emergency_visits: 0.6 0 8.8 49.3 65.1 104.6 44.6 16 0.4 0.4 7 40.9 62.1 82.2 31.6 12.3
    emergency_complaints: pain 95; chest_pain 89; respiratory_symptom 26; dyspnea 22; nausea 6; back_pain 5; dizziness 5; vertigo 5; cough 5; arm_pain 5; hypertension 4; cramping_pain 4; abdominal_pain 4; muscle_spasms 4; anxiety 4; headache 4; numbness 4; rib_pain 4; palpitations 4; shoulder_pain 3; fatigue 2; heart_disease 2; vomiting 2; injury 2
  chest_wall_strain:
    emergency_visits: 0 0 1 12 6 10 6 4 0 0 0 16 15 9 5 0
    emergency_complaints: pain 90; back_pain 45; chest_pain 45; injury 29; rib_pain 23; vehicle_collision 19; respiratory_symptom 10; shoulder_pain 10; dyspnea 8; neck_pain 8; cramping_pain 6; muscle_spasms 6; abdominal_pain 5; flank_pain 5; hypertension 4
  chilblains:
    emergency_visits: 0 0 0 1 0 0 0 0 0 0 0 1 0 3 0 0
  childhood_urinary_infection:
    emergency_visits: 0.6 1.9 2.3 10.9 7.6 7.3 5.7 4.8 0.4 0.2 0.4 1 1.3 1.6 2.7 2
    emergency_complaints: pain 53; abdominal_pain 29; cramping_pain 28; muscle_spasms 27; dysuria 21; infection 14; urinary_infection 13; fever 13; nausea 11; vomiting 10; flank_pain 9; urinary_frequency 9; urinary_urgency 9; back_pain 9; lower_abdominal_pain 7; respiratory_symptom 7; fatigue 7; hematuria 7
  chlamydial_conjunctivitis:
    emergency_visits: 0 0 1 10 1 0 0 0 0 0 0 2 0 0 0 0
  chlamydial_pneumonia:
    emergency_visits: 0 0 3 2 1 4 4 1 0 4 0 3 1 3 2 2
    emergency_complaints: respiratory_symptom 70; cough 57; fever 47; dyspnea 37; pain 30; productive_cough 13; sore_throat 13; chest_pain 10; fatigue 10; nasal_congestion 10; nasal_symptom 10; pneumonia 10
  choledocholithiasis:
    emergency_visits: 0 0 1.1 15.3 12.4 6.3 5.6 1.2 0 0 0 5.3 4 7 2.2 1.1
    emergency_complaints: pain 94; abdominal_pain 86; cramping_pain 86; muscle_spasms 85; nausea 31; vomiting 24; epigastric_pain 20; back_pain 10; chest_pain 7; diarrhea 6
  chorioamnionitis:
    emergency_visits: 0 0 0 0.8 4.5 0 0 0 0 0 0 0 0 0 0 0
  chronic_bronchitis:
    emergency_visits: 0 0 0 0 1 1 0 0 0 0 0 0 2 0 1 0
  chronic_gastritis:
    emergency_visits: 0 0 0.2 2.3 1.5 2.7 0.3 2 0 0.3 0.5 2.2 2.4 3 0.5 0
  chronic_hypotension:
    emergency_visits: 0 0 0 0 1 6.7 7.2 3.2 0 0 0 1 1 9.5 10 6.2
    emergency_complaints: dizziness 25; vertigo 25; pain 22; respiratory_symptom 15; fatigue 11; syncope 11; coronary_disease 9; cough 9; heart_disease 9; hypertension 9; back_pain 7; dyspnea 7; low_back_pain 7
  chronic_kidney_disease:
    emergency_visits: 0 0 0 2.4 1.7 4.5 6.9 3.2 0 1 0 0.4 2.1 9.8 10.2 3
    emergency_complaints: pain 34; dialysis 27; kidney_failure 27; respiratory_symptom 24; dyspnea 20; abdominal_pain 16; cramping_pain 15; muscle_spasms 15; infection 14; chest_pain 14; urinary_infection 12; cough 10; vomiting 7
  chronic_obstructive_pulmonary_disease:
    emergency_visits: 0 0 0 0 1.5 24.2 22.5 13.3 0 0 0 0 0.2 22.6 22.3 6.2
    emergency_complaints: respiratory_symptom 77; dyspnea 70; cough 32; pain 21; chest_pain 9; wheezing 8; fatigue 8; abdominal_pain 6; cramping_pain 6; asthma 6; nasal_congestion 6; nasal_symptom 6; muscle_spasms 6; headache 4; swelling 4; sweating 3; vomiting 3; anxiety 3; depression 3; fever 3; heart_disease 3; psychiatric_illness 3
  chronic_osteomyelitis:
    emergency_visits: 0.4 0 0 0.4 0 1.4 1.4 0 0 0 0 0 0.4 1.8 2.2 0
  chronic_pancreatitis:
    emergency_visits: 0 0 0 1 2.9 1 1.7 1.9 0 0 0 1.7 3.8 6.8 1 0
    emergency_complaints: pain 96; abdominal_pain 91; cramping_pain 91; muscle_spasms 87; vomiting 39; nausea 26; diarrhea 17
  chronic_sinusitis:
    emergency_visits: 1 0 1 15 24.9 12 5 2 2 1 5 18 10 7 0 3
    emergency_complaints: pain 69; respiratory_symptom 56; nasal_symptom 40; nasal_congestion 39; cough 36; headache 31; facial_pain 20; sore_throat 17; fever 16; pressing_pain 11; ear_pain 11; dizziness 10; vertigo 10; infection 9; nausea 7; dyspnea 7; respiratory_infection 6; vomiting 6; chest_pain 5; inflammation 5; fatigue 5; common_cold 4; productive_cough 4; diarrhea 3
  chronic_subdural_hematoma:
    emergency_visits: 0 0 0 2 0 2 5 3 0 0 0 1 1 4 7 4
    emergency_complaints: pain 41; headache 38; injury 28; dizziness 10; syncope 10; vertigo 10
  chronic_tophaceous_gout:
    emergency_visits: 0 0 0 0 0 0 0 1 0 0 0 2 4 2 3 0
  chronic_venous_insufficiency:
    emergency_visits: 0 0 0 0 1.9 2 1.9 1.7 0 0 0 0 0 3.9 3.6 0.9
  chyluria:
    emergency_visits: 0 0 0 1 1 1 1 2 0 0 0 0 1 0 0 0
  cirrhosis:
    emergency_visits: 0 0 0 0 2 5 5 0 0 0 0 0 4 4 0 0
  clavicle_fracture:
    emergency_visits: 0 1 3 4 2.3 5.3 4 1.3 1 6.3 15 19.3 6 3 4 0
    emergency_complaints: injury 61; pain 58; shoulder_pain 53; vehicle_collision 14; dislocation 9; fracture 9; joint_pain 7; swelling 5; neck_pain 4
  cluster_headache:
    emergency_visits: 0 0 0.1 0.5 2.5 2.4 0.2 2 0 0 0.1 3.4 2.1 3.2 0.1 0.1
  cocaine_use_disorder:
    emergency_visits: 0 0 0 2 1 5 0 0 0 0 0 1 8 10 1 0
    emergency_complaints: pain 25; chest_pain 14; drug_use 14; dyspnea 11; respiratory_symptom 11; vomiting 11
  coccyx_injury:
    emergency_visits: 0 0 0 0.1 0.4 1.1 0.7 2.7 0 0 0 0 0.4 0 0.4 0
  colon_cancer:
    emergency_visits: 0 0 0 0 0 2.9 1 1 0 0 0 0 0 2 1 0
  common_cold:
    emergency_visits: 86 142 89 99 100 69 17 5 96 159 78 86 59 51 10 2
    emergency_complaints: respiratory_symptom 81; cough 69; nasal_symptom 41; nasal_congestion 41; pain 38; fever 37; sore_throat 18; infection 12; dyspnea 11; respiratory_infection 10; vomiting 10; common_cold 10; headache 7; ear_pain 6; chest_pain 5; covid_19 3; diarrhea 3; chills 3; nausea 3; fatigue 3; productive_cough 3; wheezing 3; appetite_loss 3; abdominal_pain 2; cramping_pain 2; influenza 2; asthma 2; muscle_spasms 2
  community_acquired_pneumonia:
    emergency_visits: 7.7 20.2 15.5 15.5 34.4 63.9 59.2 54.3 4.8 24.1 15.3 18.4 23 54.2 57.2 41.5
    emergency_complaints: respiratory_symptom 70; cough 45; dyspnea 38; fever 31; pain 31; chest_pain 13; fatigue 9; nasal_symptom 9; nasal_congestion 9; vomiting 6; nausea 6; pneumonia 6; chills 5; headache 4; dizziness 4; vertigo 4; abdominal_pain 4; cramping_pain 4; sore_throat 4; infection 4; muscle_spasms 3; wheezing 3; productive_cough 3; hypertension 3; common_cold 3; respiratory_infection 3; back_pain 2; covid_19 2; syncope 2; asthma 2
  complete_heart_block:
    emergency_visits: 0 0 0 0 0 1 1.6 2.6 0 0 0 0 0 2.3 1 1.9
  complex_regional_pain_syndrome:
    emergency_visits: 0 0 0.9 1.9 0.9 0.9 0.9 0 0 0 0 0.9 3.8 1.9 0 0
  concussion:
    emergency_visits: 0 0.8 24 41.5 13.8 20.8 6.8 2 1 3.8 27.8 39.8 14.3 19.3 5.8 7
    emergency_complaints: injury 63; pain 53; headache 42; dizziness 15; vertigo 15; vehicle_collision 13; nausea 11; neck_pain 11; syncope 10; loss_of_consciousness 9; unresponsive 9; vomiting 7; joint_pain 6; back_pain 5; laceration 5; chest_pain 4; facial_pain 4; shoulder_pain 4; vision_loss 4; abrasion 3; bruising 3; arm_pain 3; abdominal_pain 2; cramping_pain 2; elbow_pain 2; scalp_wound 2
  conduct_disorder:
    emergency_visits: 0 0 5.9 2.5 1 0 0 0 0 0 14.7 3.2 2 1.7 1 0
    emergency_complaints: aggression 42
  congestive_heart_failure:
    emergency_visits: 0 0 0 3 3.9 32.8 38.4 38 0 0 0 0 5.6 34.8 46.7 41.1
    emergency_complaints: respiratory_symptom 80; dyspnea 77; pain 29; swelling 23; chest_pain 17; cough 15; heart_disease 12; leg_swelling 10; fatigue 6; hypertension 5; abdominal_pain 4; back_pain 4; cramping_pain 3; dizziness 3; vertigo 3; weight_gain 3; muscle_spasms 3; nausea 2
  constipation:
    emergency_visits: 20.7 21.9 48.8 47.7 19.9 42.7 25.9 18.9 19.9 24.8 47.8 20.9 17.9 38.7 18.8 15
    emergency_complaints: pain 60; constipation 60; abdominal_pain 51; cramping_pain 51; muscle_spasms 47; vomiting 12; nausea 10; lower_abdominal_pain 5; blood_in_stool 4; back_pain 4; flank_pain 4; diarrhea 3; anal_pain 3; dysuria 3; abdominal_distension 3; bloating 3; respiratory_symptom 3; epigastric_pain 3; appetite_loss 3; infection 2; hypertension 2; change_in_bowel_habit 2; fever 2
  conversion_disorder:
    emergency_visits: 0 0 1 0 1.5 1.5 0.5 0 0 0 0.5 1 0.5 0.5 0.5 0
  copd_exacerbation:
    emergency_visits: 0 0 0 0 6.5 83.8 64.5 15.7 0 0 0 1 3.8 64.4 55.7 13.8
    emergency_complaints: respiratory_symptom 91; dyspnea 82; cough 40; pain 27; chest_pain 16; wheezing 14; nasal_congestion 8; nasal_symptom 8; fever 6; productive_cough 6; fatigue 5; infection 4; headache 4; asthma 3; back_pain 3; vomiting 3; chills 3; nausea 3; pneumonia 3; abdominal_pain 2; cramping_pain 2; muscle_spasms 2
  corneal_abrasion:
    emergency_visits: 0 6.6 8.6 24.1 17 13.8 4 0.8 1 5.4 13.3 20.3 23.4 29.8 3.8 1
    emergency_complaints: pain 59; eye_pain 56; injury 35; foreign_body 16; laceration 8; vision_loss 8; swelling 8; eye_discharge 6; facial_swelling 6; watery_eyes 5; headache 3; abrasion 3; bruising 3; gritty_eye 3; itching 2
  corns_and_calluses:
    emergency_visits: 0 0 0 1 0 0 1 0 0 0 0 1 1 1 1 0
  costochondritis:
    emergency_visits: 1 0 4 13 9 10 0 0 0 0 6 13 5 1 0 0
    emergency_complaints: pain 98; chest_pain 90; respiratory_symptom 29; dyspnea 24; cough 8; cramping_pain 6; abdominal_pain 5; muscle_spasms 5
  cough_variant_asthma:
    emergency_visits: 0 0.3 0.5 0.7 0.8 0.7 0.1 0 0 0.5 0.7 0.6 0.4 0.3 0 0
  covid_19_infection:
    emergency_visits: 10 4 21 47 72 86 68 23 4 7 13 37 68 102 55 18
    emergency_complaints: respiratory_symptom 64; covid_19 46; dyspnea 41; cough 40; pain 38; fever 29; fatigue 15; headache 11; nausea 9; nasal_symptom 9; nasal_congestion 9; chest_pain 8; vomiting 8; diarrhea 7; chills 6; sore_throat 6; abdominal_pain 4; cramping_pain 4; muscle_spasms 4; dizziness 3; infection 3; vertigo 3; myalgia 3; back_pain 2; pneumonia 2; appetite_loss 2
  cracked_tooth:
    emergency_visits: 0 0 0 1.8 0 0 0 0 0 0 0 1.8 0.9 0.9 0 0
  critical_cyanotic_heart_disease:
    emergency_visits: 0 0 0 0 1 1 0 1 1 1 0 1 0 0 0 0
  crohn_disease:
    emergency_visits: 0 0 2 0 1 2 2 0 0 0 0 5 8 3 1 0
    emergency_complaints: pain 83; cramping_pain 71; muscle_spasms 71; abdominal_pain 67; vomiting 29; blood_in_stool 25; diarrhea 21; nausea 12
  croup:
    emergency_visits: 7 49 4 0 0 0 0 0 17 56 28 0 0 0 0 0
    emergency_complaints: respiratory_symptom 89; cough 75; dyspnea 34; fever 26; infection 20; respiratory_infection 20; nasal_congestion 18; nasal_symptom 18; wheezing 7; vomiting 5; pain 4; sore_throat 3
  crushed_finger:
    emergency_visits: 0 1 1 1 1 1 0 0 0 1 3 5 7 4 1 0
    emergency_complaints: injury 88; finger_pain 15; hand_pain 15; joint_pain 15; laceration 15; pain 15; arm_swelling 12; bleeding 12; swelling 12
  crushed_foot:
    emergency_visits: 0 0 1 0 0 1 1 0 0 0 2 1 1 0 0 0
  csf_rhinorrhea:
    emergency_visits: 0 0 0 3 0 2 1 0 0 0 0 1 2 1 0 0
  csf_shunt_failure:
    emergency_visits: 1 1 0.1 0.5 0.2 1.6 0.1 0 1.1 0 0 0 0.1 0 0.5 0
  cyanide_poisoning:
    emergency_visits: 1 2 0 3 2 2 1 0 0 2 1 3 1 2 0 1
    emergency_complaints: pain 19; rash 14
  cyclic_vomiting_syndrome:
    emergency_visits: 3.6 6.1 5.9 18.7 11.4 9.1 5.4 2.5 3.7 6.3 4.5 9.5 6.6 6.5 2.3 1
    emergency_complaints: vomiting 83; nausea 44; pain 41; cramping_pain 31; abdominal_pain 30; muscle_spasms 29; diarrhea 22; respiratory_symptom 8; fever 7; cough 5; headache 5; fatigue 4; dizziness 4; vertigo 4
  cystitis:
    emergency_visits: 3 7.9 13 63.7 53.8 34.9 19.9 28.9 0 0 0 3 3 8.9 21.9 11.9
    emergency_complaints: pain 50; dysuria 29; abdominal_pain 28; cramping_pain 27; muscle_spasms 26; infection 14; urinary_infection 13; urinary_frequency 13; urinary_urgency 13; hematuria 12; nausea 9; back_pain 9; vomiting 8; lower_abdominal_pain 8; flank_pain 7; fever 7; fatigue 5; hypertension 4; respiratory_symptom 4; dizziness 3; vertigo 3; headache 3; low_back_pain 3; chills 3; chest_pain 2
  delayed_co_encephalopathy:
    emergency_visits: 0 0 0 0 1 1 0 1 0 0 0 1 0 0 1 0
  delirium_tremens:
    emergency_visits: 0 0 0 0.8 0.7 1 0.2 0 0 0 0 1.2 2 3.6 0.6 0
  delivery_after_cesarean:
    emergency_visits: 0 0 0 4 8.5 0.8 0 0 0 0 0 0 0 0 0 0
  delusional_disorder:
    emergency_visits: 0 0 0 1 7 7 1 1 0 0 0 0 9 5 0 0
    emergency_complaints: delusions 19; hallucinations 19; pain 16; anxiety 10; psychiatric_illness 10
  dental_abscess:
    emergency_visits: 0 1 4 39.1 28.6 21 6 0 0 2 6 32.1 37.1 28.6 5 1
    emergency_complaints: pain 78; tooth_pain 61; swelling 31; facial_pain 15; abscess 11; mouth_pain 5; respiratory_symptom 4; rash 3; ear_pain 3; boil 2; dyspnea 2; many_pus_points 2; nodule 2; pustules 2; skin_nodule 2; sore_throat 2; tooth_cavity 2
  dental_caries:
    emergency_visits: 0 0 1 22 25 6 1 0 0 3 0 24 24 16 3 0
    emergency_complaints: pain 89; tooth_pain 75; swelling 10; facial_pain 8; injury 6; abscess 6; mouth_pain 6; ear_pain 5; rash 3; anxiety 2; boil 2; depression 2; joint_pain 2; many_pus_points 2; nodule 2; psychiatric_illness 2; pustules 2; skin_nodule 2
  dental_trauma:
    emergency_visits: 0.2 0.2 3.3 3.3 2.2 1.2 0.2 0.5 0.2 2.2 0.3 6.7 5 2.3 0.5 0.5
    emergency_complaints: pain 57; injury 46; tooth_pain 35; mouth_pain 10
  dependent_edema:
    emergency_visits: 1 0 2 12 14 19 15 15 0 0 0 1 9 32 16 8
    emergency_complaints: swelling 80; leg_swelling 44; pain 33; leg_pain 17; respiratory_symptom 12; dyspnea 10; arm_swelling 8; chest_pain 5; foot_pain 5; hypertension 5; joint_pain 5; numbness 4; abdominal_distension 3; abdominal_pain 3; ankle_pain 3; arm_pain 3; bloating 3; cramping_pain 3; infection 3; muscle_spasms 3; rash 3; toe_pain 3; weight_gain 3; allergies 2; back_pain 2; cough 2; diabetes 2; fatigue 2; inflammation 2; joint_swelling 2; paresthesia 2
  dialysis_access_failure:
    emergency_visits: 0 0 0 1 1.7 0.7 2.7 2.3 0 0.3 0.3 0 0 2 2 0.7
  diaper_dermatitis:
    emergency_visits: 5 6 0 0 0 0 0 0 4 10 0 0 0 0 0 0
    emergency_complaints: rash 88; diaper_area_rash 44; pain 12
  digit_constriction:
    emergency_visits: 0 0.1 0.3 1.5 1.1 0.2 0.1 1 0 0.3 0.4 1.6 0.3 0.5 0.1 0
  digoxin_toxicity:
    emergency_visits: 0 0.6 0 0 0.6 2.9 0.6 0 0 0 0 0.6 0.6 0.6 0 0.6
  disruptive_mood_dysregulation:
    emergency_visits: 0 0 0 0.6 0 0 0 0 0 0 4 1.2 0.6 0 0 0
  distal_femur_fracture:
    emergency_visits: 0 0 0 0.1 0 1.1 1.2 0.1 0 0.1 1.1 1 0 0 0.1 1.1
  distal_humerus_fracture:
    emergency_visits: 0 1.1 3.3 0.5 0.5 0.5 0.2 0.5 0 0.8 3.3 0.8 0.6 0 0 0
  distal_radius_fracture:
    emergency_visits: 0 5.1 27.9 5.1 7.7 31.9 14.7 14 0.6 8.9 55.8 12.8 13.9 6.7 2 0.6
    emergency_complaints: pain 61; injury 48; joint_pain 46; wrist_pain 43; arm_pain 20; swelling 10; dislocation 7; fracture 7; joint_swelling 7; abrasion 5; bruising 5; arm_swelling 3; vehicle_collision 3; finger_pain 3; hand_pain 3; knee_pain 3; numbness 2
  diverticular_bleeding:
    emergency_visits: 0 0 0 0 7 7.2 7 1.2 0 0 0 0 2.4 9.2 4 1
    emergency_complaints: pain 92; abdominal_pain 82; cramping_pain 82; muscle_spasms 82; lower_abdominal_pain 27; diarrhea 23; nausea 20; vomiting 14; constipation 13; blood_in_stool 10; abdominal_distension 8; back_pain 8; bloating 8; fever 8
  diverticulitis:
    emergency_visits: 0 0 0 1 12 24.8 30 3.8 0 0 0 3 13.6 27.8 6 3
    emergency_complaints: pain 94; cramping_pain 86; abdominal_pain 85; muscle_spasms 84; lower_abdominal_pain 23; nausea 15; diarrhea 13; vomiting 12; fatigue 6; blood_in_stool 5; epigastric_pain 5; back_pain 4; dysuria 4; constipation 3; fever 3; flank_pain 3; hypertension 3; diabetes 2; urinary_frequency 2; urinary_urgency 2
  dressler_syndrome:
    emergency_visits: 0 0 0 0 0 7 4 2 0 0 0 0 2 4 7 0
    emergency_complaints: chest_pain 92; pain 92; respiratory_symptom 31; dyspnea 27; dizziness 12; vertigo 12
  drowning:
    emergency_visits: 1 2 1 0 0 0 1 0 1 1 0 0.3 0 0 0 0
  dry_eye_disease:
    emergency_visits: 0 0 0 0 1.6 0.6 0.6 0 0 0 0 0.6 0 2.2 0 0
  dubin_johnson_syndrome:
    emergency_visits: 0 0 0 2 0 0 0 0 2 0 0 0 0 1 2 0
  duodenitis:
    emergency_visits: 0 0 0 0.4 1.2 1.3 0.1 1 0 0.1 0.1 0.4 1.4 0.3 0.1 1
  dyspnea_unexplained:
    emergency_visits: 6 14.8 14.9 48.9 75.9 96 81 41 7.9 16.8 13.9 31.9 41.9 118.9 82 26
    emergency_complaints: respiratory_symptom 91; dyspnea 84; pain 27; cough 19; chest_pain 17; wheezing 8; asthma 6; fatigue 5; fever 5; covid_19 5; nasal_symptom 5; nasal_congestion 5; hypertension 4; swelling 4; anxiety 4; heart_disease 4; nausea 4; dizziness 3; vertigo 3; headache 3; abdominal_pain 3; cramping_pain 3; infection 3; vomiting 3; muscle_spasms 2; back_pain 2; sore_throat 2
  dysuria_unexplained:
    emergency_visits: 0 0 0 0.4 0 0.4 0 0 0 0 0 5.2 4.8 1.6 0 0
  ear_canal_eczema:
    emergency_visits: 0 0 4.1 2.1 3 1 2 0 0 0 2 2 1 1 1 0
  ear_foreign_body:
    emergency_visits: 0 2 11 6 3 1 0 1 1 5 13 2 4 4 1 2
    emergency_complaints: foreign_body 80; pain 29; ear_pain 25
  eardrum_perforation:
    emergency_visits: 0 3 0 2 2 0 0 0 0 1 1 7 1 1 1 0
  early_pregnancy:
    emergency_visits: 0 0 0 72 31 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 45; pregnancy 35; cramping_pain 30; muscle_spasms 30; abdominal_pain 29; lower_abdominal_pain 9; nausea 8; vaginal_bleeding 7; dizziness 6; vertigo 6; vomiting 6; headache 5; back_pain 4; bleeding 3; fatigue 3
  ectopic_pregnancy:
    emergency_visits: 0 0 0 16.9 10 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pregnancy 52; pain 48; abdominal_pain 41; cramping_pain 41; muscle_spasms 41; vaginal_bleeding 26; bleeding 26; lower_abdominal_pain 19
  eczema_unspecified:
    emergency_visits: 4 8 3 11 8 9.8 1 0 4 4 7 5 6.8 7.8 1.8 0
    emergency_complaints: rash 73; itching 25; itchy_skin 24; pain 16; dermatitis 8; eczema 8; allergies 5; back_pain 4; ear_pain 4; respiratory_symptom 4; vomiting 4
  elbow_dislocation:
    emergency_visits: 0 0 2 1 0 2 1 0 0 0 4 1 1 0 0 0
  elbow_sprain:
    emergency_visits: 0 1 2 1 0 0 0 0 0 0 2 2 2 0 0 0
  electrical_injury:
    emergency_visits: 0 0 0 0 1 0 0 0 0 2 0 0.5 4 1 0 0
  encopresis:
    emergency_visits: 0 0 2 0.4 0 0.4 0 0 0 0 2.8 1.6 0 0.4 0 0
  entropion:
    emergency_visits: 0 0 0.5 0.5 2.3 0.5 0.9 0.5 0 2.3 0.5 0.5 0 0 0.9 0
  epidermoid_cyst:
    emergency_visits: 0 0 0 0 1.9 5.7 0.9 0 0 0 0 6.6 3.8 0.9 1.9 0
    emergency_complaints: mass 35; tumor 35; rash 22; abscess 18; boil 18; many_pus_points 18; nodule 18; pustules 18; skin_nodule 18
  epididymitis:
    emergency_visits: 0 0 0 0 0 0 0 0 0 0 6.4 11.9 12.8 13.7 3.7 0
    emergency_complaints: pain 89; tenderness 62; inflammation 28; swelling 28; abdominal_pain 23; cramping_pain 21; groin_pain 21; muscle_spasms 19; lower_abdominal_pain 8
  epilepsy:
    emergency_visits: 0.9 5.9 8 18 21.7 13.9 1.9 2 1 5 5 21.8 14.8 27.8 3.9 2.9
    emergency_complaints: seizure 87; pain 15; headache 10; injury 7; vomiting 7; fatigue 6; syncope 5; loss_of_consciousness 4; unresponsive 4; epilepsy 3; stopped_medication 3; respiratory_symptom 3
  epistaxis:
    emergency_visits: 0 4 12 10 7 21 26 26 2 9 18 15 7 32 23 9
    emergency_complaints: nosebleed 79; unusual_bleeding 79; respiratory_symptom 24; cough 20; hemoptysis 14; pain 9; dizziness 7; vertigo 7; hypertension 6; tumor 4; headache 4; dyspnea 4; bleeding 3; nasal_symptom 3; heart_disease 3; infection 3; nasal_congestion 2; vomiting 2
  erosive_gastritis:
    emergency_visits: 0 0 1.2 7.8 7.2 8.4 1.3 0 0 1.3 3.4 13.8 9.9 5.6 1.4 0
    emergency_complaints: pain 81; abdominal_pain 76; cramping_pain 76; muscle_spasms 66; vomiting 45; nausea 27; epigastric_pain 14; chest_pain 10; diarrhea 6; hematemesis 6; heartburn 5; appetite_loss 5
  erythema_annulare_centrifugum:
    emergency_visits: 0 2.6 0.9 0 0.9 0.9 0 0 0 3.5 0.9 0 0 0 0.9 0
  esophageal_food_impaction:
    emergency_visits: 0 0 0 0.4 4 8 5 1 0 3 3.4 3.4 2 6.4 8 2
    emergency_complaints: foreign_body 85; dysphagia 30; vomiting 26; pain 17; chest_pain 13; respiratory_symptom 6
  esophageal_stricture:
    emergency_visits: 0 0 0 0.2 1.2 1.4 2.2 0.2 0 0 0 0.2 2 0.4 0.2 0
  essential_hypertension:
    emergency_visits: 0 0 2.7 16.3 44.2 72.2 73.1 37 0 0 1.8 7.2 30.7 87.6 49.7 17.2
    emergency_complaints: hypertension 61; pain 36; headache 16; dizziness 13; vertigo 13; chest_pain 9; respiratory_symptom 9; dyspnea 6; nausea 6; fatigue 6; anxiety 5; back_pain 4; abdominal_pain 3; numbness 3; cramping_pain 3; muscle_spasms 3; swelling 3; diabetes 3; palpitations 3; vision_loss 3; vomiting 3; cough 2; stopped_medication 2; heart_disease 2
  ethanol_poisoning:
    emergency_visits: 0 0 0 0 1 1 0 0 0 0 0 1 1 2 0 0
  eustachian_tube_dysfunction:
    emergency_visits: 0 1 0 1 1 0 0 0 0 0 2 0 0 1 1 0
  eye_foreign_body:
    emergency_visits: 0 0 0 1 2 1 0 0 0 1 2 8 13 14 2 3
    emergency_complaints: foreign_body 57; eye_pain 32; pain 32; injury 11
  eyelid_laceration:
    emergency_visits: 0 4.5 8.4 8.2 1.1 1.1 7.2 2.1 0.1 14.8 11.6 11.4 6.2 8.3 0.2 3.1
    emergency_complaints: injury 88; laceration 74; pain 19; human_bite_wound 6; scalp_wound 5; headache 5; seizure 5; eye_pain 5; dizziness 3; vertigo 3
  facial_burn_injury:
    emergency_visits: 0 0 1 1 1 1 0 0 1 3 0 3 6 4 0 0
    emergency_complaints: pain 24; hypertension 14
  facial_laceration:
    emergency_visits: 1 52.7 37.8 18.9 20.2 19.2 23.2 16.9 4 101.8 72.6 64.4 35.2 32.1 20.6 14.2
    emergency_complaints: injury 92; laceration 72; scalp_wound 12; pain 10; human_bite_wound 7; abrasion 4; bruising 4; headache 4; vehicle_collision 3; bleeding 2
  false_labor:
    emergency_visits: 0 0 0 32 14 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 43; pregnancy 41; abdominal_pain 28; cramping_pain 24; muscle_spasms 22; vaginal_bleeding 11; bleeding 9; lower_abdominal_pain 7
  faltering_growth:
    emergency_visits: 1.6 0.8 0 0 0 0 3.2 3.2 1.6 0 0 0 0 1.6 3.2 1.6
  familial_hypercholesterolemia:
    emergency_visits: 0 0 0 1 0 1 2 0 0 0 0 0 1 2 0 0
  fatty_liver_disease:
    emergency_visits: 0 0 0 1 1.4 2.8 0.4 0 0 0 0 0 2 1.8 0 0
  febrile_neutropenia:
    emergency_visits: 0 0 1 1 1 1 1 0 0 1 0 0 1 0 1 0
  febrile_seizure:
    emergency_visits: 3.4 16.5 7.6 14.3 15.1 10.9 5.5 2.9 9.5 28.5 8.2 16.4 16.8 13.5 5 0.4
    emergency_complaints: seizure 89; fever 20; pain 10; syncope 10; respiratory_symptom 7; vomiting 5; injury 5; loss_of_consciousness 5; unresponsive 5; headache 5; nasal_congestion 4; nasal_symptom 4; cough 3; diarrhea 3; nausea 2
  fecal_impaction:
    emergency_visits: 0 0.2 0.1 1.1 0 0.6 6.2 1.2 1 0 0.1 0.1 2.2 2.3 2.3 3.1
    emergency_complaints: constipation 62; pain 54; abdominal_pain 37; cramping_pain 37; muscle_spasms 37; nausea 24
  feeding_tube_complication:
    emergency_visits: 0 0 0.8 3.2 1.6 4 1.8 1 1.8 0 0 0 0.8 0 3.2 0
  felon:
    emergency_visits: 0 0.4 0.6 2.2 2.2 2.3 0.9 0.5 0 0.9 1.3 3.1 3.1 3.6 1.5 0.5
    emergency_complaints: pain 47; swelling 33; joint_pain 21; finger_pain 18; hand_pain 18; injury 17; rash 17; foot_pain 16; arm_swelling 16; toe_pain 16; infection 14
  femoral_neck_fracture:
    emergency_visits: 1 0 1 1.5 0 6 15 31.5 0 1.5 2 1.5 0 5.5 8.5 13.5
    emergency_complaints: pain 64; joint_pain 54; hip_pain 52; injury 20; dislocation 14; fracture 14; leg_pain 10; dyspnea 6; respiratory_symptom 6; heart_disease 4; knee_pain 4; hypertension 3
  femoral_shaft_fracture:
    emergency_visits: 0 0 1 2.5 0 0.3 1.6 4.5 0 2.5 1.3 4.2 0 1.2 0.5 0.5
  fetal_death:
    emergency_visits: 0 0 0 11.8 9.2 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pregnancy 78; pain 39; abdominal_pain 27; cramping_pain 27; vaginal_bleeding 27; muscle_spasms 24; bleeding 22
  fetal_growth_restriction:
    emergency_visits: 0 0 0 7.6 5.1 0 0 0 0 0 0 0 0 0 0 0
  fetal_malpresentation:
    emergency_visits: 0 0 0 4 1 0 0 0 0 0 0 0 0 0 0 0
  fever_of_unknown_origin:
    emergency_visits: 16.8 34.1 18.5 8.6 5.8 6.2 5 2.2 16.1 35 20.9 6.5 3.1 7 4.8 2.2
    emergency_complaints: fever 88; respiratory_symptom 32; pain 31; cough 23; nasal_symptom 14; nasal_congestion 14; vomiting 13; headache 7; sore_throat 7; diarrhea 7; cramping_pain 7; abdominal_pain 7; muscle_spasms 7; dyspnea 6; chills 5; nausea 5; ear_pain 4; rash 4; infection 4; appetite_loss 3; fatigue 3; chest_pain 2; crying 2; irritability 2
  fibromyalgia:
    emergency_visits: 0 0.1 0.2 2.4 4.5 4.5 0.4 1.2 0 0.1 0.1 0.3 1.6 0.7 0.1 0.1
  fibular_fracture:
    emergency_visits: 0 0.2 0.2 1.3 2.9 2.6 0.6 0.1 0 0.1 2.2 3.6 6.5 3.5 0.4 0.1
    emergency_complaints: pain 59; joint_pain 47; injury 47; foot_pain 41; ankle_pain 39; dislocation 24; fracture 24; leg_pain 18
  finger_amputation:
    emergency_visits: 0 1 1 0 0 0 1 0 0 1 0 5 5 8 2 0
    emergency_complaints: injury 96; laceration 62
  finger_dislocation:
    emergency_visits: 0 0.1 0.4 0.5 0.1 1.5 2 0 0 0 1.2 0.9 0.4 0.3 1.2 0
  finger_fracture:
    emergency_visits: 0 0.5 16.4 4.7 15.5 15.3 10.3 3.7 0 0.5 29 27.6 17.2 21.8 3.1 2.5
    emergency_complaints: injury 62; pain 41; joint_pain 39; finger_pain 27; hand_pain 27; swelling 12; arm_swelling 10; wrist_pain 10; laceration 10; fracture 9; dislocation 9; finger_bone_break 6; abrasion 5; bruising 5; arm_pain 3; vehicle_collision 2
  finger_sprain:
    emergency_visits: 0 0.3 11.3 7.6 2.3 8.6 2 0 0 1 10.7 13.3 5.3 4 0.7 0
    emergency_complaints: injury 61; joint_pain 57; pain 57; finger_pain 52; hand_pain 52; swelling 12; arm_swelling 11; wrist_pain 5
  flat_foot:
    emergency_visits: 0 0 0 1 0 0 0 0 0 0 0 0 1 3.9 0 0
  fluid_overload:
    emergency_visits: 0 0 0 0 0.1 2.2 3.1 0.2 0 0 0 1 1.2 1.2 1.1 1
  folliculitis:
    emergency_visits: 0 1 2 4 7 1 2 0 0 0 0 7 6 3 0 0
    emergency_complaints: rash 61; pain 27; itching 18; abscess 15; boil 15; itchy_skin 15; many_pus_points 15; nodule 15; pustules 15; skin_nodule 15; infection 9; respiratory_symptom 9; swelling 9
  food_allergy_reaction:
    emergency_visits: 1.1 2 1 6.4 6.2 2.1 1 0 1 1 2.2 3.2 1.1 0 0 0
    emergency_complaints: allergies 75; vomiting 22; rash 18; swelling 15; dyspnea 14; respiratory_symptom 14; itching 11; itchy_skin 11; pain 11; diarrhea 11
  food_poisoning:
    emergency_visits: 0 0 1 1 1 1 0 0 0 0 0 0 1.9 0 0 0
  foot_contusion:
    emergency_visits: 0 5 20 31 25 17 7 6 0 6 12 26 18 19 11 1
    emergency_complaints: pain 55; injury 55; foot_pain 51; toe_pain 47; leg_swelling 10; swelling 10; foreign_body 7; abrasion 7; bruising 7; joint_pain 5; ankle_pain 4; insect_bite 3; rash 3; laceration 2; vehicle_collision 2
  foot_injury_unspecified:
    emergency_visits: 0 2 15 7 8 11 5 0 0 2 10 10 10 2 3 0
    emergency_complaints: injury 65; pain 48; foot_pain 46; toe_pain 26; ankle_pain 20; joint_pain 20; swelling 13; leg_swelling 12; ankle_injury 5; leg_pain 5; sprain 5; laceration 4; vehicle_collision 4
  foot_sprain:
    emergency_visits: 0 2 7.5 19.2 10.3 7.3 3 1 0 0 9.3 12.6 2 2.2 1 1
    emergency_complaints: pain 74; foot_pain 64; toe_pain 54; injury 39; joint_pain 16; ankle_pain 16; leg_pain 8; leg_swelling 6; sprain 6; swelling 6
  foot_wound:
    emergency_visits: 0 5 19 20 15 13 7 0 0 11 22 23 24 20 4 2
    emergency_complaints: injury 80; laceration 40; pain 21; foot_pain 18; toe_pain 18; penetrating_injury 14; foreign_body 5; swelling 5; leg_swelling 5; human_bite_wound 4; bleeding 3; infection 2
  forearm_fracture:
    emergency_visits: 0 0.3 3.1 0.3 0.5 1.2 0.5 0 0.2 1.2 4.3 0.9 1.2 0.5 0 0.2
  fournier_gangrene:
    emergency_visits: 0 0 0 0 0 0 0 0 0 0 0 1.1 3.4 2.3 0 0
  friction_blister:
    emergency_visits: 0 0.1 0.4 0.9 0.6 0.7 0.2 0.3 0 0.3 0.4 1 0.6 0.7 0.3 0.1
  functional_abdominal_pain_of_childhood:
    emergency_visits: 0 0.1 1 3.9 3.4 3.2 1 0.5 0 0.2 0.8 1.5 1.7 2 0.7 0.3
    emergency_complaints: pain 95; abdominal_pain 82; cramping_pain 81; muscle_spasms 79; nausea 24; vomiting 21
  functional_dyspepsia:
    emergency_visits: 0 0 0 2 2 1 0 0 0 1 0 0 0 0 0 0
  gallbladder_polyp:
    emergency_visits: 0 0 0 1 3 1 0 0 0 0 0 0 0 0 2 0
  gallstone_pancreatitis:
    emergency_visits: 0 0 0 1 0.2 5.2 0 0 0 0 0 0.1 1 2.4 1.1 0
  gastric_ulcer:
    emergency_visits: 0 0 0 0 2 2 0 1 0 0 0 0 1 1 1 0
  gastrointestinal_hemorrhage:
    emergency_visits: 2 1 6 11 7 29 29 24 5 7 5 16 10 40 38 12
    emergency_complaints: blood_in_stool 54; pain 33; vomiting 29; melena 27; abdominal_pain 25; cramping_pain 25; muscle_spasms 24; hematemesis 17; fatigue 12; diarrhea 11; dizziness 11; vertigo 11; respiratory_symptom 10; nausea 9; cough 6; bleeding 4; dyspnea 4; epigastric_pain 3; hemoptysis 3; constipation 2; hypertension 2; syncope 2; chest_pain 2; headache 2; tumor 2
  gastroparesis:
    emergency_visits: 0.8 0 0 1.9 3.7 7.7 0 0 0 0 0 0 1 1.6 0.8 1.9
  generalized_anxiety_disorder:
    emergency_visits: 0 0 1 15.1 9.1 6.7 3.4 0.4 0 0 2 6.1 7.1 3.7 1 0
    emergency_complaints: anxiety 58; pain 29; chest_pain 15; dyspnea 14; respiratory_symptom 14; depression 10; psychiatric_illness 10; cramping_pain 9; abdominal_pain 7; dizziness 7; headache 7; muscle_spasms 7; nausea 7; vertigo 7; tachypnea 5; vomiting 5
  generalized_pruritus:
    emergency_visits: 0 1 1 5 8 7 4 1 0 1 3 0 5 3 2 0
    emergency_complaints: itching 63; itchy_skin 51; rash 32; allergies 15; pain 15; infection 7; vulvar_itching 7
  genital_herpes:
    emergency_visits: 0 0 0 5 3 0 0 0 0 0 0 5 1 1 0 0
  gerd:
    emergency_visits: 6.9 0 2.6 18.9 14.6 18 4.3 7.7 8.6 0 3.4 10.3 18 11.2 6 0.9
    emergency_complaints: pain 69; abdominal_pain 41; cramping_pain 41; muscle_spasms 37; chest_pain 29; vomiting 22; nausea 18; epigastric_pain 16; respiratory_symptom 14; heartburn 13; indigestion 11; dyspnea 7; sore_throat 6; cough 5; diarrhea 5; back_pain 4; constipation 4; headache 4; anxiety 3; burning_pain 3; dizziness 3; hypertension 3; lower_abdominal_pain 3; nasal_congestion 3; nasal_symptom 3; vertigo 3
  gestational_diabetes:
    emergency_visits: 0 0 0 5 8 0 0 0 0 0 0 0 0 0 0 0
  gestational_hypertension:
    emergency_visits: 0 0 0 5 5 0 0 0 0 0 0 0 0 0 0 0
  gingivitis:
    emergency_visits: 0 0 0.2 0.6 3.2 1.6 0 0 0 2 1.2 1.6 1 1 0 0
  gonorrhea:
    emergency_visits: 0 0 0 4.8 0 0 0 0 0 0 0 1.9 0 0 0 0
  gout:
    emergency_visits: 0 0 0 0 1 9 10 3 1 0 0 4 21 28 14 3
    emergency_complaints: pain 88; foot_pain 54; toe_pain 46; joint_pain 44; swelling 33; gout 29; high_uric_acid 29; leg_swelling 22; ankle_pain 15; finger_pain 14; hand_pain 14; arm_swelling 10; knee_pain 10; wrist_pain 9; joint_swelling 7; leg_pain 7; arm_pain 5; elbow_pain 3
  grief_reaction:
    emergency_visits: 1 0 0 1 1 3 0 0 2 0 0 0 0 0 0 0
  growing_pains:
    emergency_visits: 3 1 2 4 1 7 7 17 1 0 0 1 2 13 9 9
    emergency_complaints: pain 32; injury 13; fatigue 10; back_pain 8; headache 8; heart_disease 8; joint_pain 8; dizziness 6; vertigo 6; arm_pain 5; laceration 5; coronary_disease 4; leg_weakness 4; seizure 4; shoulder_pain 4; syncope 4; weakness 4
  growth_plate_fracture:
    emergency_visits: 0.1 0.3 1 2.2 1.5 1.7 0.5 0.7 0.1 0.7 1.1 2.5 1.6 1.8 0.8 0.3
  hallucinogen_intoxication:
    emergency_visits: 0 0 0 0 3 0 0 0 0 0 0 3 6 1 0 0
  hand_burn_injury:
    emergency_visits: 0 4 3 6 11 1 2 0 3 7 2 6 5 5 3 0
    emergency_complaints: pain 12; joint_pain 10; finger_pain 9; hand_pain 9; rash 9; injury 5
  hand_contusion:
    emergency_visits: 0 5.6 15.8 36.8 18.4 19.3 4.8 3 0.9 9.7 27.2 37.6 17.8 21.9 4.8 0
    emergency_complaints: injury 56; pain 49; joint_pain 46; finger_pain 38; hand_pain 38; swelling 14; arm_swelling 13; abrasion 9; bruising 9; laceration 8; wrist_pain 8; foreign_body 7; vehicle_collision 5; human_bite_wound 3; arm_pain 3; infection 2; insect_bite 2; joint_swelling 2
  hand_foot_and_mouth:
    emergency_visits: 2.8 12.8 3.3 1 0 0 0 0 6.1 22.7 2.8 0.4 0 0 0 0
    emergency_complaints: rash 63; fever 41; pain 19; respiratory_symptom 13; sore_throat 13; nasal_congestion 11; nasal_symptom 11; cough 10; appetite_loss 9; infection 8; mouth_ulcers 8
  hand_injury_unspecified:
    emergency_visits: 0 2 11 12 7 10 5 2 0 1 17 14 8 5 2 1
    emergency_complaints: injury 71; pain 41; joint_pain 37; finger_pain 22; hand_pain 22; wrist_pain 14; swelling 12; arm_swelling 9; laceration 6; arm_pain 5
  hand_laceration:
    emergency_visits: 0 14 25 90 75 71 32 8 2 18 50 156 150 120 42 9
    emergency_complaints: injury 94; laceration 71; pain 13; joint_pain 11; finger_pain 10; hand_pain 10; human_bite_wound 8; penetrating_injury 5; bleeding 3; swelling 3; arm_swelling 2
  hand_tendon_injury:
    emergency_visits: 0 0 1.7 0 0 2.7 0 0 0 0 0 1.4 1.4 1.4 0.7 0
  hangover:
    emergency_visits: 0 0 0 0.9 0.8 1.1 0.2 0 0 0 0 1.4 2.3 4.1 0.7 0
  head_contusion:
    emergency_visits: 12.9 36.8 22.9 47.8 22.9 40.8 45.8 30.9 9 52.7 31.8 39.8 42.8 26.9 15.9 20.9
    emergency_complaints: injury 66; pain 29; abrasion 19; bruising 19; headache 16; laceration 10; vehicle_collision 9; swelling 7; facial_pain 6; dizziness 5; vertigo 5; joint_pain 4; nausea 4; insect_bite 4; facial_swelling 3; scalp_wound 3; neck_pain 2; vomiting 2
  head_lice:
    emergency_visits: 0 0.9 0.9 0 0.9 0.9 0 0 0 0 0.9 0 0.9 1.8 0.9 0
  heat_exhaustion:
    emergency_visits: 0 0 1 0 0 0.8 0.8 0 0 0 0.8 3 1 1.8 0 1.8
  heavy_menstrual_bleeding:
    emergency_visits: 0 0 3 19.8 14.9 4 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: vaginal_bleeding 76; pain 40; abdominal_pain 33; cramping_pain 31; muscle_spasms 31; dizziness 17; vertigo 17; lower_abdominal_pain 17; heavy_periods 14; fatigue 12; dysmenorrhea 7
  hematospermia:
    emergency_visits: 0 0 0 0 0 0 0 0 0 0 0 0.9 2.6 1.7 0 0
  hematuria_unexplained:
    emergency_visits: 0 0 2 6 9 16 8 6 1 1 4 14 6 21 29 19
    emergency_complaints: hematuria 68; pain 33; abdominal_pain 17; cramping_pain 15; muscle_spasms 15; infection 12; dysuria 11; flank_pain 11; urinary_infection 10; back_pain 7; lower_abdominal_pain 5; nausea 4; respiratory_symptom 4; dyspnea 4; fatigue 4; urinary_frequency 4; urinary_urgency 4; diarrhea 3; vomiting 3; recent_surgery 2; swelling 2; tumor 2; vaginal_bleeding 2
  hemorrhoids:
    emergency_visits: 0 0 0 3 7.2 9.2 6.5 3.7 0 0 0 6 15.7 12.2 6.5 1.5
    emergency_complaints: pain 56; blood_in_stool 43; hemorrhoids 43; anal_pain 43; melena 10; constipation 10; abdominal_pain 9; cramping_pain 8; muscle_spasms 8
  hepatic_encephalopathy:
    emergency_visits: 0 0 0.8 0 1 6.6 3.8 0 0 0 0 0 0.8 5.6 1 0
  herpangina:
    emergency_visits: 1.5 0.5 0.7 0 0 0 0 0 1.2 3 1.5 0.2 0 0 0 0
  herpes_labialis:
    emergency_visits: 0 0.3 0.7 3.4 0.7 0.7 0 0 0 0.7 1 0.7 0.3 0.3 0 0
  herpes_zoster:
    emergency_visits: 0 0 0 0.9 11.7 10.8 13.9 6.9 0 0 0 5 11.9 10.8 7 3
    emergency_complaints: rash 65; pain 51; headache 13; abdominal_pain 12; cramping_pain 12; muscle_spasms 11; swelling 7; back_pain 5; flank_pain 5; nausea 5; chest_pain 5; numbness 5; paresthesia 5; insect_bite 4; itching 4; itchy_skin 4; respiratory_symptom 4
  herpetic_gingivostomatitis:
    emergency_visits: 0 1.4 0.9 4.1 0.9 0.9 0 0 0 2.9 1.3 0.9 0.4 0.4 0 0
  hiatal_hernia:
    emergency_visits: 0 0 0 0 0 2 1 2 0 0 0 0 0 1 1 0
  hidradenitis_suppurativa:
    emergency_visits: 0 0 0 5 5 0 0 0 0 0 0 1 1 1 0 0
  hip_contusion:
    emergency_visits: 0 0 1 8 7 10 7 18 0 2 4 7 2 9 6 6
    emergency_complaints: pain 74; joint_pain 45; hip_pain 44; injury 32; leg_pain 26; abrasion 15; bruising 15; insect_bite 9; swelling 9; vehicle_collision 8; leg_swelling 7; groin_pain 6; knee_pain 6; back_pain 5; dislocation 5; fracture 5; infection 3
  hip_dislocation:
    emergency_visits: 0 0 0 1 1 4 3 2 0 0 0 1 0 2 2 1
  hip_osteoarthritis:
    emergency_visits: 0 0 0 0 0 3 1 1 0 0 0 0 0 3 2 0
  hip_strain:
    emergency_visits: 0 0 2 4.7 2.2 5 1.5 1 0 0 2.2 2 1.7 2.5 0 1
    emergency_complaints: pain 91; hip_pain 63; joint_pain 63; leg_pain 17; injury 13
  hordeolum:
    emergency_visits: 0 0 2.7 4.8 2.2 0.5 1.6 0 0.6 1.1 2.2 1.6 2.8 1.6 0 0
    emergency_complaints: swelling 55; pain 35; infection 34; inflammation 34; eye_pain 30; facial_swelling 18
  hospital_acquired_pneumonia:
    emergency_visits: 0.2 0.5 0.4 0.4 0.9 1.6 1.5 1.4 0.1 0.6 0.4 0.5 0.6 1.4 1.4 1
  human_bite:
    emergency_visits: 0.1 0.2 0.9 1.9 1.3 1.5 0.4 0.6 0.1 0.6 1 2.2 1.4 1.6 0.7 0.3
  humeral_shaft_fracture:
    emergency_visits: 1 0 1 1 2.1 2.1 4 3.1 0 3.1 5 1.1 0 3 2 1
    emergency_complaints: pain 52; injury 48; arm_pain 34; shoulder_pain 21; dislocation 14; elbow_pain 14; fracture 14; joint_pain 14; arm_swelling 10; swelling 10
  hydrocele:
    emergency_visits: 0 0 0 0 0 0 0 0 2 0.8 2 1.8 2.5 0.8 2.8 0
  hydronephrosis:
    emergency_visits: 0 0 0.3 1.6 4.8 5.2 1.6 1.6 0.3 0 0.3 2.1 4.3 7.1 3.2 0.3
    emergency_complaints: pain 84; abdominal_pain 46; cramping_pain 46; muscle_spasms 45; flank_pain 44; nausea 37; vomiting 28; infection 22; urinary_infection 19; back_pain 18; lower_abdominal_pain 14; low_back_pain 11
  hypercalcemia_disorder:
    emergency_visits: 0 0 0 0 1.1 2.3 1.7 0 0 0 0 0 0 0 1.1 0
  hyperemesis_gravidarum:
    emergency_visits: 0 0 0 31.7 9.6 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: vomiting 88; nausea 63; pregnancy 48; pain 37; abdominal_pain 30; cramping_pain 26; muscle_spasms 25; lower_abdominal_pain 9
  hyperkalemia_disorder:
    emergency_visits: 0 0 1 0 2.2 6.4 6.2 6.4 0 0 0 1 0.4 17.6 8.2 4
    emergency_complaints: pain 33; dialysis 16; kidney_failure 16; respiratory_symptom 15; fatigue 14; dyspnea 13; vomiting 12; chest_pain 12; cramping_pain 11; muscle_spasms 11; abdominal_pain 10; nausea 8; swelling 6; dizziness 6; vertigo 6
  hyperlipidemia:
    emergency_visits: 0 0 0 0 1 2 4 1 0 0 0 2 0 2 2 1
  hypernatremia_disorder:
    emergency_visits: 0 0 0 0 0.1 0.1 0.1 3.1 0 0 0 0 0.1 1.2 0.1 2
  hyperosmolar_hyperglycemic_state:
    emergency_visits: 0.1 0 0.2 0.9 1.7 3.5 2.3 0.5 0 0 0.2 0.5 3.3 6.4 1.6 0.1
    emergency_complaints: pain 35; diabetes 20; cramping_pain 16; muscle_spasms 15
  hypertensive_emergency:
    emergency_visits: 0 0 0.3 1.8 4.8 7.8 7.9 4 0 0 0.2 0.8 3.3 9.4 5.3 1.8
    emergency_complaints: hypertension 61; pain 36; headache 16; dizziness 13; vertigo 13; chest_pain 9; respiratory_symptom 9; dyspnea 6
  hypertensive_heart_disease:
    emergency_visits: 0 0 0 0 1 4 5 8 0 0 0 0 2 2 4 4
    emergency_complaints: dyspnea 70; respiratory_symptom 70; pain 27; chest_pain 23; hypertension 20; fatigue 17; cough 13; heart_disease 10; swelling 10
  hypertensive_nephrosclerosis:
    emergency_visits: 0 0 0 1 0 5 5 1 0 0 0 0 0 3 2 0
  hypoglycemic_episode:
    emergency_visits: 0 2 0 2 5 11 11 8 0 0 1 2 2 14 5 4
    emergency_complaints: dizziness 15; vertigo 15; fatigue 13; pain 12; nausea 10; diabetes 9; seizure 7; abdominal_pain 4; cramping_pain 4; headache 4; muscle_spasms 4; vomiting 4
  hypokalemia_disorder:
    emergency_visits: 0 0 1 5 13.3 26.6 19.3 6.6 0 0 0 1 5.6 4.9 7.3 3
    emergency_complaints: pain 37; cramping_pain 19; abdominal_pain 18; muscle_spasms 16; fatigue 16; vomiting 12; dyspnea 11; respiratory_symptom 11; dizziness 11; vertigo 11; nausea 10; chest_pain 9; diarrhea 9; anxiety 7; back_pain 5; fever 5; hypertension 5; numbness 5; syncope 5; appetite_loss 4; palpitations 4; tumor 4; abdominal_distension 3; bloating 3; depression 3; drug_use 3; paresthesia 3; psychiatric_illness 3; seizure 3
  hyponatremia_disorder:
    emergency_visits: 1 0 0 1 1.3 7.6 16.3 16.6 0 0 0 0 2.6 18.9 7.3 6
    emergency_complaints: fatigue 27; pain 24; respiratory_symptom 18; dyspnea 17; nausea 16; cramping_pain 13; vomiting 12; abdominal_pain 12; muscle_spasms 10; dizziness 9; vertigo 9; swelling 7; diarrhea 5; injury 5; seizure 5; chest_pain 4; infection 4; appetite_loss 4; cough 4; headache 4
  idiopathic_intracranial_hypertension:
    emergency_visits: 0 0.3 0 1.3 1.1 0.3 0.4 0.1 0 0.1 0 1 0.1 0.1 0 0.3
  iga_vasculitis:
    emergency_visits: 0 0.4 0.7 1.1 0.4 0.7 1.4 0.4 0 0 0.4 0.7 1.1 1.1 0.7 0
  illness_in_pregnancy:
    emergency_visits: 0 0 1 130.9 47.7 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 64; pregnancy 42; abdominal_pain 36; cramping_pain 36; muscle_spasms 34; nausea 11; vomiting 9; lower_abdominal_pain 9; respiratory_symptom 9; headache 9; vaginal_bleeding 7; injury 7; back_pain 6; bleeding 6; vaginal_discharge 5; cough 5; vehicle_collision 4; chest_pain 4; dyspnea 4; pelvic_pain 3; syncope 3; dizziness 3; vertigo 3; infection 3; constipation 3; fever 3; sore_throat 3; flank_pain 3; low_back_pain 3; asthma 3; nasal_congestion 3; nasal_symptom 3; swelling 3; vision_loss 2; diarrhea 2; leg_pain 2; neck_pain 2; depression 2; psychiatric_illness 2
  immune_thrombocytopenia:
    emergency_visits: 0 0.4 0.7 1.1 0.4 0.7 1.4 0.4 0 0 0.4 0.7 1.1 1.1 0.7 0
  impetigo:
    emergency_visits: 1 4 14 6 4 3 1 0 0 6 13 4 2 2 0 0
    emergency_complaints: rash 67; itching 13; itchy_skin 12; pain 12; swelling 12; insect_bite 10; injury 7; fever 5; laceration 5
  inappropriate_sinus_tachycardia:
    emergency_visits: 0 1 1 6 9.1 6 3.1 4 1 1 0 5 5 6.1 8.1 2
    emergency_complaints: pain 33; palpitations 31; chest_pain 14; dyspnea 11; respiratory_symptom 11; cramping_pain 9; dizziness 9; muscle_spasms 9; vertigo 9; abdominal_pain 7; anxiety 7; hypertension 7; irregular_heartbeat 7; nausea 7; headache 5
  incarcerated_hernia:
    emergency_visits: 0 0.3 0 0 0 0 0.3 1.3 0 0 0 1 0.3 0.3 2.6 0.3
  incomplete_miscarriage:
    emergency_visits: 0 0 0 12.8 9.5 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pregnancy 71; vaginal_bleeding 67; pain 47; bleeding 38; cramping_pain 38; muscle_spasms 38; abdominal_pain 33
  infant_reflux:
    emergency_visits: 1.1 0 0.4 3 2.3 2.9 0.7 1.2 1.4 0 0.5 1.6 2.9 1.8 1 0.1
    emergency_complaints: pain 69; abdominal_pain 41; cramping_pain 41; muscle_spasms 37; chest_pain 29; vomiting 22; nausea 18; epigastric_pain 16
  infantile_colic:
    emergency_visits: 0 0.2 1.4 5.5 4.8 4.5 1.4 0.7 0.1 0.2 1.1 2.1 2.4 2.8 0.9 0.4
    emergency_complaints: pain 95; abdominal_pain 82; cramping_pain 81; muscle_spasms 79; nausea 24; vomiting 21; flank_pain 12; lower_abdominal_pain 12
  infantile_spasms:
    emergency_visits: 0 0 0 0 0.5 0 0 0 0 1 0.5 1.4 1 1 0.5 0
  infected_obstructed_kidney:
    emergency_visits: 0 0 0.5 0.9 2.8 1.9 0.9 0.9 0.5 0 0.5 3.3 3.8 6.6 1.9 0.5
    emergency_complaints: pain 87; flank_pain 66; abdominal_pain 38; cramping_pain 38; muscle_spasms 36; nausea 32; vomiting 26; infection 13; urinary_infection 13
  infectious_esophagitis:
    emergency_visits: 0 0 0 0.6 0.8 1.4 0.3 0 0 0 0 0.3 0.6 1.1 0.3 0
  infectious_mononucleosis:
    emergency_visits: 0 0 0 4 1 0 1 0 0 0 1 4 0 0 0 0
  ingrown_toenail:
    emergency_visits: 1 1 3 1 1 5 0 1 0 0 7 13 2 0 0 0
    emergency_complaints: pain 63; foot_pain 57; toe_pain 57; ingrown_nail 52; nail_changes 52; leg_swelling 26; swelling 26; infection 11
  inguinal_hernia:
    emergency_visits: 0 0.7 0 0 1 0 1.7 1.7 5 1 0 7 7.7 17.7 10.4 2.7
    emergency_complaints: pain 69; hernia 39; abdominal_pain 35; cramping_pain 33; muscle_spasms 30; groin_pain 27; nausea 12; lower_abdominal_pain 11; constipation 7; inflammation 5; recent_surgery 5; swelling 5; tenderness 5
  insect_bite_reaction:
    emergency_visits: 1.3 2.9 10.3 22.6 15.2 18.1 5.2 7.1 0.6 7.1 11.6 26.5 16.5 18.4 8.1 3.2
    emergency_complaints: injury 52; pain 37; vehicle_collision 24; back_pain 11; laceration 9; insect_bite 8; joint_pain 8; abrasion 6; bruising 6; human_bite_wound 6; neck_pain 6; headache 6; shoulder_pain 5; chest_pain 5; arm_pain 4; leg_pain 4; rash 4; self_harm 4; swelling 3; knee_pain 3; low_back_pain 3; suicidal_thoughts 3; suicide_attempt 3; abdominal_pain 3; cramping_pain 2; flank_pain 2; hip_pain 2; muscle_spasms 2; penetrating_injury 2; respiratory_symptom 2
  insect_sting:
    emergency_visits: 0 6.7 5 10 9 7 5 0 0 4 7 7 12 4 4 1
    emergency_complaints: insect_bite 89; swelling 23; allergies 15; pain 12; rash 11; arm_swelling 9; itching 9; itchy_skin 9; respiratory_symptom 9; dyspnea 7; joint_swelling 6; leg_swelling 5; sore_throat 5
  insomnia_disorder:
    emergency_visits: 0 0 0.8 2 5 3 0 0 0 0 0 0.8 0 4 5.8 1.8
    emergency_complaints: insomnia 62; anxiety 25; pain 21; numbness 13; respiratory_symptom 13
  intellectual_disability_disorder:
    emergency_visits: 0 0 0 2 0 1 0 0 0 0 0 2 0 0 0 0
  intercostal_neuralgia:
    emergency_visits: 0 0 0 0 2 2 1 0 0 0 0 0 1 1 1 0
  intermittent_explosive_disorder:
    emergency_visits: 0 0 0.9 0 0.9 0 0 0 0 0 0.9 3.5 0.9 0.9 0 0
  intertrochanteric_fracture:
    emergency_visits: 0 0 0 0.9 0 1.6 4.2 13.9 0 0.9 1.6 0.3 1 4.3 4.9 2.9
    emergency_complaints: pain 54; joint_pain 42; hip_pain 39; injury 27; leg_pain 16; dislocation 10; fracture 10
  intracerebral_hemorrhage:
    emergency_visits: 0 0 0 0.9 1 1.9 2 4.9 0 0 0 0 0 2.9 1.9 0
  iron_deficiency_anemia:
    emergency_visits: 0 1 0 4 4 4 6 0 0 0 0 2 1 0 2 1
    emergency_complaints: fatigue 52; anemia 24; dizziness 24; vertigo 24; pain 20
  irritable_bowel_syndrome:
    emergency_visits: 0 0 0 2 2 1 1 0 0 0 0 2 0 1 1 0
  irritant_contact_dermatitis:
    emergency_visits: 0 1 1 1.8 1 0 1 0 0 0 0 2 1 0.8 1 0
  ischemic_cardiomyopathy:
    emergency_visits: 0 0 0 0 0 2.1 2.9 3.6 0 0 0 0 0 6.4 6.3 1.4
    emergency_complaints: pain 82; chest_pain 66; heart_disease 21; respiratory_symptom 16; coronary_disease 14; hypertension 14
  ischemic_colitis:
    emergency_visits: 0 0 0 0 0 1 0 4 0 0 0 0 1 1 0 1
  ischemic_stroke:
    emergency_visits: 0 0 0 0 1.7 18.5 28.6 22.5 0 0 0 1 1 37.9 30.5 17.7
    emergency_complaints: fatigue 19; pain 17; numbness 17; dizziness 13; vertigo 13; weakness 12; slurred_speech 11; arm_weakness 9; headache 7; leg_weakness 6; nausea 4; paresthesia 4; hypertension 4; heart_disease 4; vomiting 4; injury 3; joint_pain 3; dyspnea 3; respiratory_symptom 3; syncope 3; vision_loss 3; diabetes 3; loss_of_consciousness 3; unresponsive 3; chest_pain 2
  jaw_dislocation:
    emergency_visits: 0 0 0 1 1 2 0 0 0 1 1 0 2 0 0 0
  joint_pain_nonspecific:
    emergency_visits: 1 8 43 107.9 130.9 198.8 74.9 54.9 1 11 51.9 104.9 110.9 183.8 65.9 18
    emergency_complaints: pain 88; joint_pain 59; knee_pain 30; shoulder_pain 20; injury 20; hip_pain 11; foot_pain 11; swelling 11; arm_pain 9; ankle_pain 9; leg_pain 8; leg_swelling 8; wrist_pain 7; back_pain 6; joint_swelling 6; vehicle_collision 5; toe_pain 3; neck_pain 3; elbow_pain 3; finger_pain 3; hand_pain 3; hypertension 2
  kidney_stone:
    emergency_visits: 0 0 1 23.9 34.5 28.7 12.2 2 0 0 1 23.2 54.2 60 15.7 2
    emergency_complaints: pain 92; abdominal_pain 47; cramping_pain 46; flank_pain 46; muscle_spasms 45; infection 22; urinary_infection 22; nausea 22; vomiting 17; back_pain 15; lower_abdominal_pain 13; hematuria 6; dysuria 5; groin_pain 5; low_back_pain 4; urinary_frequency 3; urinary_urgency 3; chills 3; diarrhea 2
  knee_dislocation:
    emergency_visits: 0 0 1.1 1.1 1.1 0.1 0 0 0 0 1.1 1.1 0.1 0.1 0 0
  knee_extensor_rupture:
    emergency_visits: 0 0 0 1.1 1 1.1 0 0 0 0 1 0.1 3.1 1 1 0
  knee_internal_derangement:
    emergency_visits: 0 0 0 1 4 2 1 0 0 0 1 4 2 1 0 1
  knee_osteoarthritis:
    emergency_visits: 0 0 0 0 0 17 4 2 0 0 0 0 1 9 5 1
    emergency_complaints: pain 92; joint_pain 82; knee_pain 74; swelling 26; joint_swelling 23; leg_swelling 21; leg_pain 13; back_pain 8; foot_pain 8; toe_pain 8
  knee_sprain:
    emergency_visits: 0 0 9.9 14.7 11.2 15.2 3.1 0 0 0 7.1 14.3 13.9 10.2 4.2 0
    emergency_complaints: pain 79; joint_pain 72; knee_pain 70; injury 38; joint_swelling 12; leg_swelling 12; swelling 12; leg_pain 10; sprain 5
  knee_synovitis:
    emergency_visits: 0 0 1 1.3 3.3 2.3 0.7 0 0 1.3 0 0 1.7 3.3 0 1
  lactic_acidosis:
    emergency_visits: 0 0.6 0 0.6 0.6 1.8 1.8 0.1 0 0.6 0 0 1.2 3 1.2 0.6
  large_bowel_obstruction:
    emergency_visits: 0 0.1 0 0 0.3 1.4 1.8 0.7 0.1 0 0.1 0.4 0.5 1.7 0.9 1
  laryngeal_trauma:
    emergency_visits: 0 0 0 3 3 1 0 0 0 0 2 0 1 0 0 0
  latent_syphilis:
    emergency_visits: 0 0 0 0 1 1 0 0 0 0 0 1 0 2 1 0
  lateral_epicondylitis:
    emergency_visits: 0 0 0 0.9 1.1 1.1 0.5 0.2 0 0 0 0.5 0.9 0.7 0 0
  leg_burn_injury:
    emergency_visits: 1 2 2 2 4 1 1 0 0 5 4 1 1 1 0 0
    emergency_complaints: injury 12
  leg_contusion:
    emergency_visits: 1 5 18 30 31 31 22 19 0 5 19 25 18 20 15 2
    emergency_complaints: pain 57; injury 50; joint_pain 43; knee_pain 40; leg_pain 12; vehicle_collision 12; abrasion 11; bruising 11; swelling 10; leg_swelling 9; insect_bite 7; joint_swelling 5; laceration 4; rash 4; back_pain 3; foot_pain 3; ankle_pain 3; shoulder_pain 3
  leg_deep_vein_thrombosis:
    emergency_visits: 0 0 0 1.6 1.6 5.8 2.5 0 0 0 0 1.6 1.6 1.6 2.5 0
  leg_laceration:
    emergency_visits: 0 7 16 16 12 10 10 8 0 6 22 27 22 28 9 6
    emergency_complaints: injury 89; laceration 58; human_bite_wound 14; pain 12; leg_pain 6; bleeding 4; joint_pain 4; knee_pain 4; abrasion 3; bruising 3; infection 3; penetrating_injury 3; vehicle_collision 3; gunshot_wound 2; rash 2
  leg_muscle_strain:
    emergency_visits: 0 0 0 2.2 2.7 3.9 1.5 0 0 0 0.7 3.9 2.2 2.5 0 0
  leg_varicose_veins:
    emergency_visits: 0 0 0 0 0.2 1.9 0 0.2 0 0 0 0 1.7 1.7 0.2 0.2
  leukemoid_reaction:
    emergency_visits: 0 0 0 2 3 6 2 0 0 0 1 2 4 5 4 1
    emergency_complaints: pain 67; abdominal_pain 27; cramping_pain 27; muscle_spasms 27; dizziness 17; fatigue 17; vertigo 17; infection 13; nausea 13; respiratory_symptom 13; chest_pain 10; headache 10; leg_pain 10; urinary_infection 10
  lewy_body_dementia:
    emergency_visits: 0 0 0 0 0 1.3 1.9 2.5 0 0 0 0 0 1.3 1.6 0.6
  liddle_syndrome:
    emergency_visits: 0 0 1 0 0 1 2 1 0 0 0 1 0 0 0 0
  limb_pain:
    emergency_visits: 0 13.9 16.3 65.9 76 126.3 57.8 16.3 1.7 16.9 21.7 65.7 94.4 116.6 33.2 12.9
    emergency_complaints: pain 85; leg_pain 32; foot_pain 24; toe_pain 23; joint_pain 21; swelling 16; injury 14; arm_pain 14; finger_pain 12; hand_pain 12; leg_swelling 10; numbness 5; arm_swelling 5; back_pain 4; knee_pain 4; shoulder_pain 3; hypertension 2; paresthesia 2
  line_infection:
    emergency_visits: 0 0 0 0 0.8 0.8 0.8 0.4 0 0.4 0.4 0 0 2.2 1 0.8
  lipoma:
    emergency_visits: 0 0 0 3 1 0 0 0 0 0 0 0 2 1 0 0
  livedo_reticularis:
    emergency_visits: 0 0 1 3 1 1 1 1 0 0 4 1 1 2 0 0
  local_skin_infection:
    emergency_visits: 0 1 4 5 9 6 2 1 0 2 4 3 11 14 6 0
    emergency_complaints: pain 35; swelling 25; infection 24; rash 24; injury 19; arm_swelling 12; abscess 9; boil 9; many_pus_points 9; nodule 9; pustules 9; skin_nodule 9; itching 7; laceration 7; leg_pain 7; leg_swelling 7; finger_pain 6; hand_pain 6; itchy_skin 6; joint_pain 6; abrasion 4; arm_pain 4; bruising 4; foot_pain 4; mass 4; numbness 4; toe_pain 4
  low_back_pain:
    emergency_visits: 1 0 13.2 95.6 163.9 197.3 70.4 32.6 0 0.6 9.9 64.8 148.3 166.6 51 15.9
    emergency_complaints: pain 95; back_pain 84; low_back_pain 33; leg_pain 12; injury 9; joint_pain 7; flank_pain 6; cramping_pain 6; muscle_spasms 5; vehicle_collision 5; hip_pain 5; neck_pain 4; numbness 4; abdominal_pain 4; headache 3; arm_pain 3; shoulder_pain 3; hypertension 3; respiratory_symptom 2
  low_pressure_headache:
    emergency_visits: 0 0 0 3 5 2 0 0 0 0 0 1 3 0 0 0
  lower_leg_injury_unspecified:
    emergency_visits: 0 1 4 4 6 10 5 1 0 2 7 11 7 6 0 1
    emergency_complaints: pain 65; injury 49; joint_pain 48; knee_pain 43; leg_pain 14; leg_swelling 9; swelling 9; foot_pain 6; joint_swelling 6; ankle_pain 5; hypertension 5
  lower_respiratory_infection:
    emergency_visits: 0 2 1 0 0 2 0 0 0 1 1 0 1 1 0 0
  ludwig_angina:
    emergency_visits: 0 0.8 1 1.4 3.2 0 0 1 0 0.2 0.2 2.4 3 5 0 0
  lumbar_disc_herniation:
    emergency_visits: 0 0 0 0 8 4 2 0 0 0 0 2 4 11 1 1
    emergency_complaints: pain 100; back_pain 94; low_back_pain 33; leg_pain 27; joint_pain 15; hip_pain 12
  lumbar_ligament_sprain:
    emergency_visits: 0 0 0 0 6 3 0 0 0 0 0 2 4 7 0 1
    emergency_complaints: pain 87; back_pain 83; low_back_pain 52; injury 35; vehicle_collision 26; neck_pain 13; shoulder_pain 13
  lumbar_spinal_stenosis:
    emergency_visits: 0 0 1 2 1 3 2.9 3.9 0 0 0 2 1 7.9 4 0
    emergency_complaints: pain 72; back_pain 52; low_back_pain 21; chest_pain 14; cramping_pain 14; muscle_spasms 14
  lung_carcinoma:
    emergency_visits: 0 0 0 0 0 2.6 2.6 1.7 0 0 0 0 0.9 3.5 1.8 0.9
  lymphedema:
    emergency_visits: 0 0.3 0.3 0.3 0 0.7 0 1 0 0 0.3 0.7 2 1 0.3 0
  major_depression:
    emergency_visits: 0 0 24.9 85.7 41.9 49.8 5 1 0 0 6 63.7 38.9 37.9 6.9 3.9
    emergency_complaints: psychiatric_illness 47; depression 46; anxiety 13; self_harm 6; pain 5; delusions 4; hallucinations 4; injury 4; self_biting 4; aggression 3; laceration 3; overdose 2; suicidal_thoughts 2; suicide_attempt 2
  malaise_and_fatigue:
    emergency_visits: 0 0 2 17 18 43 59 65 0 1 2 13 15 40 56 46
    emergency_complaints: fatigue 66; pain 27; dizziness 18; vertigo 18; respiratory_symptom 11; nausea 9; dyspnea 7; headache 7; weakness 6; chest_pain 5; appetite_loss 5; abdominal_pain 4; cramping_pain 4; leg_weakness 4; muscle_spasms 4; vomiting 4; fever 4; hypertension 4; cough 3; numbness 3; syncope 3; joint_pain 3; injury 3; back_pain 3; infection 3; diarrhea 2; vision_loss 2; palpitations 2
  malingering:
    emergency_visits: 1 0 1 5 21 28 4 0 0 0 0 13 35 40 5 0
    emergency_complaints: pain 17; anxiety 6; hypertension 5; asthma 4; back_pain 4; joint_pain 3; headache 3; knee_pain 3
  mallet_finger:
    emergency_visits: 0 0 0.3 1 0 2.3 0 0 0 0 0 0.6 4.6 0.6 0.3 0
  mallory_weiss_tear:
    emergency_visits: 0 0 0 0.4 0.4 0.9 0.4 0.4 0 0 0 1.4 0 1.9 0.4 1
  mammal_bite:
    emergency_visits: 1.3 2.9 10.3 22.6 15.2 18.1 5.2 7.1 0.6 7.1 11.6 26.5 16.5 18.4 8.1 3.2
    emergency_complaints: injury 52; pain 37; vehicle_collision 24; back_pain 11; laceration 9; insect_bite 8; joint_pain 8; abrasion 6; bruising 6; human_bite_wound 6; neck_pain 6; headache 6; shoulder_pain 5; chest_pain 5; arm_pain 4; leg_pain 4; rash 4; self_harm 4; swelling 3; knee_pain 3; low_back_pain 3; suicidal_thoughts 3; suicide_attempt 3; abdominal_pain 3; cramping_pain 2; flank_pain 2; hip_pain 2; muscle_spasms 2; penetrating_injury 2; respiratory_symptom 2
  mandible_fracture:
    emergency_visits: 0.1 0.1 0.2 0.2 2.1 0.1 2.1 1.3 0.1 0.1 0.2 7.8 5.5 5.2 0.3 0.3
    emergency_complaints: pain 64; facial_pain 58; injury 36; dislocation 21; fracture 21
  manic_episode:
    emergency_visits: 0 0 0 0 2 3 0 0 0 0 0 1 4 1 0 0
  mastalgia:
    emergency_visits: 0 0 2 9.9 11 3 0 0 0 0 1 0 1 0 0 0
    emergency_complaints: pain 86; breast_pain 75; chest_pain 14
  mastitis:
    emergency_visits: 0 0 0.7 5.9 9.8 2.6 0.7 0 0 0 0 0 0 0.7 0 0
    emergency_complaints: pain 52; breast_pain 39; mass 19; breast_lump 16; fever 16
  meniscal_tear:
    emergency_visits: 0 0 1.6 2.1 2.5 2.5 0.4 0 0 0 1.2 3.9 1.6 2.5 0.7 0
  mesenteric_adenitis:
    emergency_visits: 0 3 9 4 1 0 0 0 0 1 13 3 1 1 0 0
    emergency_complaints: pain 81; abdominal_pain 42; cramping_pain 42; muscle_spasms 36; swelling 22; sore_throat 14; fever 11; lymphadenopathy 11
  metabolic_encephalopathy:
    emergency_visits: 0 1.3 0 2.3 0.7 3.3 6 3.7 0 0.7 0 1 3.7 3.7 6 4.3
    emergency_complaints: syncope 20; loss_of_consciousness 15; unresponsive 15; pain 14; respiratory_symptom 12; appetite_loss 8; dyspnea 8
  metabolic_syndrome:
    emergency_visits: 0 0.7 0 0.7 2.7 1.3 1.3 1.3 0 0 0 0.7 0 1.3 2 0.7
  metacarpal_fracture:
    emergency_visits: 0 0.4 7.3 11.9 4.4 8.8 5.8 1.9 0 0.4 8.7 52.9 20.3 14.2 3.5 0.4
    emergency_complaints: injury 55; pain 53; joint_pain 50; finger_pain 38; hand_pain 38; swelling 17; arm_swelling 16; wrist_pain 13; fracture 7; arm_pain 6; dislocation 6; abrasion 4; bruising 4; finger_bone_break 4; laceration 4; vehicle_collision 3; joint_swelling 3
  metatarsal_fracture:
    emergency_visits: 0 0.5 9.5 5 13.9 15.9 7.5 3 0 1.5 7.4 11.9 6.9 7.5 1.5 1.5
    emergency_complaints: pain 66; foot_pain 63; toe_pain 59; injury 49; leg_swelling 18; swelling 18; joint_pain 9; ankle_pain 7; dislocation 5; fracture 5; leg_pain 4; abrasion 4; bruising 4
  methotrexate_toxicity:
    emergency_visits: 0 0 0 0 0 2 1 0 0 0 0 0 0 1 1 0
  midface_fracture:
    emergency_visits: 0.1 0.1 0.2 0.2 3.1 1.1 1.1 0.2 0.1 0.1 0.2 4.8 1.5 1.2 0.2 0.2
  migraine:
    emergency_visits: 0 0 10.4 89.8 92.2 67.6 13.1 0 0 0 5.8 23.4 22.9 21.2 1.8 1
    emergency_complaints: pain 92; headache 88; migraine 42; nausea 24; vomiting 20; dizziness 7; vertigo 7; cramping_pain 5; abdominal_pain 5; muscle_spasms 5; respiratory_symptom 4; hypertension 3; numbness 3; anxiety 3; fatigue 3; vision_loss 3; neck_pain 2; dyspnea 2
  migraine_with_aura:
    emergency_visits: 0 0 1.4 9.3 7.7 7.5 0.8 0 0 0 1.2 3.3 1.8 4.5 1.2 0
    emergency_complaints: pain 88; headache 83; migraine 32; nausea 30; vomiting 22; numbness 11; dizziness 10; vertigo 10
  minor_burn:
    emergency_visits: 0 0 0.9 0.9 0 0.9 0 0 1.8 2.7 1.8 1.8 1.8 1.8 0 0
  minor_head_injury:
    emergency_visits: 21 49 41 87 34 51 56 41 26 66 66 74 40 52 44 25
    emergency_complaints: injury 68; pain 32; headache 22; laceration 12; vehicle_collision 9; abrasion 7; bruising 7; neck_pain 7; dizziness 5; vertigo 5; nausea 5; scalp_wound 5; vomiting 4; joint_pain 4; syncope 3; back_pain 3; facial_pain 3; loss_of_consciousness 2; unresponsive 2
  miscarriage:
    emergency_visits: 0 0 0 29.2 25.5 1 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: vaginal_bleeding 79; pregnancy 69; bleeding 60; pain 42; abdominal_pain 30; cramping_pain 30; muscle_spasms 30; lower_abdominal_pain 13; dizziness 5; vertigo 5
  missed_miscarriage:
    emergency_visits: 0 0 0 7 4 0 0 0 0 0 0 0 0 0 0 0
  mittelschmerz:
    emergency_visits: 0 0 0.8 6 1.8 0.4 0 0 0 0 0 0 0 0 0 0
  mody:
    emergency_visits: 0 0 0 3 1 2 1 0 0 0 0 3 6 5 3 0
    emergency_complaints: vomiting 38; pain 29; fatigue 17
  morbilliform_drug_eruption:
    emergency_visits: 0.9 0.9 0.9 1 0.9 0.9 0.9 0 0 0 0 1 1.9 0.9 0 0.9
  morning_sickness:
    emergency_visits: 0 0 0 72.3 15.4 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: vomiting 82; nausea 55; pregnancy 48; pain 45; abdominal_pain 36; cramping_pain 34; muscle_spasms 33; diarrhea 7; dizziness 6; vertigo 6; lower_abdominal_pain 6; headache 5; back_pain 5; epigastric_pain 4; vaginal_bleeding 4
  multiple_sclerosis:
    emergency_visits: 0 0 0 1 5 2 0 0 0 0 0 0 1 1 1 0
  multiple_trauma:
    emergency_visits: 0 0 1 1 1 0 0 1 0 1 1 2 0 0 0 0
  muscle_cramp:
    emergency_visits: 0.8 1.3 2.1 16.6 20.8 22.6 10.2 7.7 0 0 3.4 11.9 17.9 17.4 3 5.5
    emergency_complaints: pain 77; back_pain 42; neck_pain 20; cramping_pain 14; shoulder_pain 13; muscle_spasms 11; low_back_pain 11; fatigue 8; leg_pain 7; injury 7; numbness 5; arm_pain 4; anxiety 4; headache 4; muscle_cramps 4; paresthesia 4; chest_pain 3; vehicle_collision 3; joint_pain 3; vomiting 3; dizziness 2; nausea 2; vertigo 2; hypertension 2; loss_of_consciousness 2; syncope 2; unresponsive 2
  muscle_strain:
    emergency_visits: 0 0.5 0.5 2.4 1.4 4.2 1.9 1.9 0 0 0.9 1.9 3.8 2.4 1.4 0.5
    emergency_complaints: pain 72; back_pain 24; neck_pain 20; cramping_pain 14
  myalgia:
    emergency_visits: 0 0.8 7 22.8 22.2 20 10.6 4 0.2 1.8 4 14.2 18.4 15 3.6 1.8
    emergency_complaints: pain 86; back_pain 20; injury 18; leg_pain 16; arm_pain 13; vehicle_collision 12; joint_pain 11; foot_pain 10; headache 10; cramping_pain 10; chest_pain 9; toe_pain 9; neck_pain 8; muscle_spasms 8; swelling 7; abdominal_pain 7; respiratory_symptom 6; leg_swelling 5; flank_pain 5; shoulder_pain 5; finger_pain 5; hand_pain 5; fever 4; low_back_pain 4; dyspnea 4; fatigue 4; myalgia 3; nausea 3; hip_pain 3; hypertension 2; numbness 2; muscle_cramps 2; vomiting 2
  mycoplasma_pneumonia:
    emergency_visits: 0.9 0 0.9 2.6 1.7 3.4 1.7 2.6 0.9 0.9 0 0 1.7 9.4 2.6 0.9
    emergency_complaints: respiratory_symptom 74; cough 57; dyspnea 46; pain 37; fever 29; chest_pain 26; pneumonia 14; nasal_congestion 11; nasal_symptom 11
  myocardial_infarction:
    emergency_visits: 0 0 0 0 0 4.1 2.8 4.9 0 0 0 0 1.6 16.2 9.3 4.7
    emergency_complaints: pain 88; chest_pain 78; dyspnea 22; respiratory_symptom 22; nausea 14; arm_pain 11; coronary_disease 8; heart_disease 8; hypertension 8; back_pain 7
  nasal_foreign_body:
    emergency_visits: 1 19.1 0.4 0.4 0 0 0.4 0 1.3 11.8 2.4 0 0 0.4 0.4 0.4
    emergency_complaints: foreign_body 83; object_in_nose 78; respiratory_symptom 15
  nasal_fracture:
    emergency_visits: 1.4 1.4 2.8 10.8 3.4 9.4 4.4 2.2 0.4 1.4 4.8 19 11.4 6.8 7.2 4.2
    emergency_complaints: injury 65; pain 25; abrasion 15; bruising 15; nosebleed 13; unusual_bleeding 13; laceration 10; swelling 10; fracture 8; headache 7; dislocation 7; facial_pain 6; dizziness 5; vertigo 5; vehicle_collision 5; neck_pain 5; inflammation 4; syncope 4; vomiting 4
  nasal_septal_perforation:
    emergency_visits: 0 2 1 1 4 1 1 0 2 0 1 2 0 0 0 0
  nasal_vestibulitis:
    emergency_visits: 0 0 0 0 0.8 1.5 0 0 0 0 0 0 2.3 1.5 0.8 0
  nausea_and_vomiting:
    emergency_visits: 33.2 55.8 54.2 171.5 104.3 83.3 49.3 22.6 34 57.4 41.3 87.4 60.7 59.9 21 8.9
    emergency_complaints: vomiting 83; nausea 44; pain 41; cramping_pain 31; abdominal_pain 30; muscle_spasms 29; diarrhea 22; respiratory_symptom 8; fever 7; cough 5; headache 5; fatigue 4; dizziness 4; vertigo 4; chest_pain 3; appetite_loss 2; chills 2; epigastric_pain 2; dyspnea 2; nasal_symptom 2
  neck_muscle_strain:
    emergency_visits: 0 3 4 40 45 43 8 6 0 0 5 36 34 25 10 2
    emergency_complaints: pain 80; neck_pain 65; injury 61; vehicle_collision 52; back_pain 30; headache 20; shoulder_pain 9; low_back_pain 8; joint_pain 7; chest_pain 7; arm_pain 5; knee_pain 4; dizziness 3; numbness 3; vertigo 3; sprain 2
  neck_pain:
    emergency_visits: 0 1 5.5 49.6 54.3 68.3 28.2 10.4 0 1.2 6.2 22.9 26.7 55.2 14.2 6.2
    emergency_complaints: pain 90; neck_pain 52; back_pain 41; injury 26; vehicle_collision 19; headache 13; low_back_pain 11; shoulder_pain 8; numbness 7; leg_pain 6; chest_pain 5; arm_pain 5; joint_pain 4; cramping_pain 4; muscle_spasms 3; paresthesia 3; nausea 2; ear_pain 2; dizziness 2; vertigo 2; facial_pain 2; flank_pain 2
  neck_strain:
    emergency_visits: 0 0 5 18 17 5 2 0 0 1 3 6 13 9 1 2
    emergency_complaints: pain 82; injury 62; neck_pain 59; vehicle_collision 54; back_pain 21; headache 20; joint_pain 10; shoulder_pain 10; hip_pain 5; abdominal_pain 4; cramping_pain 4; foot_pain 4; leg_pain 4; numbness 4; sprain 4
  necrotizing_pancreatitis:
    emergency_visits: 0 0 0.1 0.2 1 1.1 0.5 0.2 0 0 0 0.2 1.5 1.9 0.4 0.1
  newborn_feeding_problem:
    emergency_visits: 7 0 0 0 0 0 0 0 5 0 0 0 0 0 0 0
  nicotine_dependence:
    emergency_visits: 0 0 0 1 1 3 1 0 0 0 0 2 3 3 0 0
  nocturnal_enuresis:
    emergency_visits: 0 0 2.5 0.5 0 0.5 0 0 0 0 3.5 2 0 0.5 0 0
  nodular_goiter:
    emergency_visits: 0 0 0 0 1.7 0 1 1.7 0 0 0 0 1.7 0 0 0
  noncardiogenic_pulmonary_edema:
    emergency_visits: 0 0 0 1 0 2 3 0 0 0 0 0 0 4 4 1
  noninfective_colitis:
    emergency_visits: 8 22.9 26 64 46 61 24 14 5.9 24.9 28.9 42.9 35.9 27.9 9 4
    emergency_complaints: pain 63; vomiting 61; abdominal_pain 56; cramping_pain 56; diarrhea 55; muscle_spasms 52; nausea 34; fever 11; blood_in_stool 7; respiratory_symptom 6; melena 6; headache 4; lower_abdominal_pain 4; fatigue 3; chills 3; cough 3; epigastric_pain 3; back_pain 3; dizziness 2; vertigo 2; chest_pain 2
  nonspecific_abdominal_pain:
    emergency_visits: 3.7 17.7 142.4 551.1 482.2 454.3 143.4 69.8 6.5 24.2 114.5 206.6 242 280.2 94 35.4
    emergency_complaints: pain 95; abdominal_pain 82; cramping_pain 81; muscle_spasms 79; nausea 24; vomiting 21; flank_pain 12; lower_abdominal_pain 12; diarrhea 9; epigastric_pain 9; back_pain 7; chest_pain 4; constipation 4; respiratory_symptom 4; fever 3; infection 3; urinary_infection 3; headache 2; dyspnea 2; blood_in_stool 2
  nonspecific_chest_pain:
    emergency_visits: 2.4 0 34.2 190.7 251.9 404.4 172.4 62 1.6 1.6 27 158.1 239.9 317.8 122.4 47.7
    emergency_complaints: pain 95; chest_pain 89; respiratory_symptom 26; dyspnea 22; nausea 6; back_pain 5; dizziness 5; vertigo 5; cough 5; arm_pain 5; hypertension 4; cramping_pain 4; abdominal_pain 4; muscle_spasms 4; anxiety 4; headache 4; numbness 4; rib_pain 4; palpitations 4; shoulder_pain 3; fatigue 2; heart_disease 2; vomiting 2; injury 2
  nonspecific_dizziness:
    emergency_visits: 0 0 6 50 61 99 77 44 0 0 5 22 36 60 48 19
    emergency_complaints: dizziness 89; vertigo 89; pain 25; nausea 20; headache 13; fatigue 11; vomiting 9; respiratory_symptom 8; syncope 7; hypertension 6; dyspnea 6; chest_pain 3; numbness 3; anxiety 3; diarrhea 3; palpitations 3; cramping_pain 2; abdominal_pain 2; heart_disease 2; cough 2; injury 2
  nonspecific_headache:
    emergency_visits: 0 2 35 159 176 153 50 17 0 5 36 71 70 95 25 3
    emergency_complaints: pain 93; headache 88; nausea 14; dizziness 11; vertigo 11; vomiting 9; migraine 8; injury 6; vision_loss 6; respiratory_symptom 5; hypertension 5; neck_pain 5; numbness 4; cramping_pain 4; muscle_spasms 4; abdominal_pain 3; facial_pain 3; chest_pain 3; vehicle_collision 3; fatigue 3; back_pain 3; cough 3; fever 3; dyspnea 2
  nonspecific_pelvic_pain:
    emergency_visits: 0.2 0.8 9.5 108.2 63 27.8 7.6 4.2 0.3 1.1 5.2 9.4 12.1 12.8 4.3 2.6
    emergency_complaints: pain 94; abdominal_pain 82; cramping_pain 69; muscle_spasms 67; lower_abdominal_pain 27; nausea 17; pelvic_pain 17; vomiting 14; back_pain 8; flank_pain 8; vaginal_bleeding 7; diarrhea 5; epigastric_pain 4; dysuria 4; vaginal_discharge 4; low_back_pain 3; respiratory_symptom 3; vulvar_pain 3; headache 3; constipation 3; chest_pain 3; tumor 2; dizziness 2; vertigo 2; infection 2; fever 2; bleeding 2
  nonspecific_rash:
    emergency_visits: 10 27 20 27 17 23 6 3 7 28 20 23 20 30 5 4
    emergency_complaints: rash 81; itching 13; itchy_skin 13; pain 12; insect_bite 6; swelling 5; fever 4; allergies 4; respiratory_symptom 4; hypertension 3; infection 2
  nsaid_overdose:
    emergency_visits: 0 1 2 10 1.2 0 0 0 0 2 1 2 1.3 1 0 0
    emergency_complaints: overdose 43; drug_use 23; pain 19; self_harm 19; swelling 15
  nstemi:
    emergency_visits: 0 0 0 0 2 7.8 13.2 7 0 0 0 1 0.4 28.4 23.4 8.2
    emergency_complaints: pain 69; chest_pain 57; respiratory_symptom 40; dyspnea 36; nausea 11; fatigue 10; hypertension 7; heart_disease 7; dizziness 7; vertigo 7; abdominal_pain 6; arm_pain 5; cough 5; vomiting 5; shoulder_pain 5; coronary_disease 5; palpitations 5; sweating 5; cramping_pain 5; muscle_spasms 5; headache 3; injury 3
  obstetric_wound_infection:
    emergency_visits: 0 0 1 3 1 0 0 0 0 0 0 0 0 0 0 0
  obstructive_sleep_apnea:
    emergency_visits: 0 0 0.1 0 1 0 0 1 0 0 0 0.1 0 2.9 0.1 0.1
  occipital_neuralgia:
    emergency_visits: 0 0 0 3.9 1 1.9 1.9 1 0 0 0 0 0 0 0 0
  ocular_contusion:
    emergency_visits: 0 1.3 1.3 2.8 1 0.2 0 2.2 0 1.5 1.6 1.6 5.5 1.2 1.2 0
    emergency_complaints: injury 72; pain 35; laceration 21; eye_pain 19; swelling 15; abrasion 14; bruising 14
  ocular_pain:
    emergency_visits: 2 2 6 7 9 11.9 5 1 2 4 8 7 8 8 1 1
    emergency_complaints: pain 48; eye_pain 40; swelling 13; injury 11; facial_swelling 10; eye_discharge 10; vision_loss 8; headache 8; itching 7; itchy_eyes 7; infection 7; inflammation 7; respiratory_symptom 6; nasal_congestion 5; nasal_symptom 5
  old_myocardial_infarction:
    emergency_visits: 0 0 0 0 0 1.6 0.9 1.1 0 0 0 0 0 1.9 1.3 0.4
  olecranon_bursitis:
    emergency_visits: 0 0 0 0.9 0.9 1.8 1.3 0.4 0 0 0 0.4 0.9 5 1.3 0
  olecranon_fracture:
    emergency_visits: 0 0.1 0.6 0.1 1.1 0.2 0.1 1 0 0.2 2.8 0.2 1.2 0.1 1 0
  open_chest_wound:
    emergency_visits: 0 0 0 1 1 2 0 0 0 1 0 4 6 3 1 1
    emergency_complaints: injury 75; laceration 25; human_bite_wound 20; pain 20; gunshot_wound 15; penetrating_injury 15
  opioid_overdose:
    emergency_visits: 1 1 0 13 14 8 4 1 0 2 1 25 30 13 1 0
    emergency_complaints: drug_use 75; syncope 11; pain 10; loss_of_consciousness 8; unresponsive 8; daytime_sleepiness 6; long_sleep 6; depression 4; psychiatric_illness 4; abdominal_pain 4; chest_pain 4; cramping_pain 4; muscle_spasms 4; nausea 4; overdose 4; vomiting 4; anxiety 3; dyspnea 3; respiratory_symptom 3
  opioid_use_disorder:
    emergency_visits: 0 0.5 0 8.9 13.9 3.9 1.5 0 0 0 0 12.8 19.7 10.3 0.5 0.5
    emergency_complaints: pain 21; nausea 17; vomiting 12; drug_use 8; anxiety 7; diarrhea 6; cramping_pain 6; abdominal_pain 5; muscle_spasms 5; back_pain 5; sweating 4
  opioid_withdrawal:
    emergency_visits: 0 0.5 0 3.1 4.1 2.1 0.5 0 0 0 0 5.2 9.3 5.7 0.5 0.5
    emergency_complaints: drug_use 20; pain 13
  oppositional_defiant_disorder:
    emergency_visits: 0 0 1.1 2.5 0 0 0 0 0 0 7.3 1.8 0 0.3 0 0
  oral_candidiasis:
    emergency_visits: 5 1.5 0.3 2.3 3 2.5 0 0.3 4.8 1.3 0 0.3 0.5 0.3 0 0
    emergency_complaints: pain 24; infection 20; fever 18; respiratory_symptom 17; crying 15; irritability 15
  orbital_fracture:
    emergency_visits: 0.2 0.2 0.4 0.4 1.2 0.2 2.2 0.5 0.2 0.2 0.4 2.8 1.1 4.4 1.5 0.5
  orthostatic_hypotension_disorder:
    emergency_visits: 0 0 0 0 3 7.3 8.8 1.8 0 0 0 0 1 4.5 8 2.8
    emergency_complaints: dizziness 42; vertigo 42; syncope 29; fatigue 26; pain 18; nausea 13; vomiting 13; diarrhea 11; headache 11; injury 9
  osteoarthritis:
    emergency_visits: 0 0 0 1 4 18.8 9.9 4 0 0 0 1.9 4.9 10.9 8.9 2.9
    emergency_complaints: pain 88; joint_pain 46; knee_pain 22; foot_pain 15; shoulder_pain 15; leg_pain 13; swelling 13; injury 10; arm_pain 10; leg_swelling 10; toe_pain 10; back_pain 9; hip_pain 7; ankle_pain 7; diabetes 7; finger_pain 7; hand_pain 7; joint_swelling 7; arthritis 6; hypertension 6; low_back_pain 6
  otalgia:
    emergency_visits: 2 11 15 22 12 14 1 3 6 17 15 11 9 7 1 1
    emergency_complaints: pain 86; ear_pain 82; respiratory_symptom 16; nasal_symptom 12; nasal_congestion 12; cough 7; fever 7; headache 7; dizziness 5; ear_discharge 5; vertigo 5; sore_throat 5; depression 3; facial_pain 3; psychiatric_illness 3; foreign_body 3; tooth_pain 3; bleeding 2; contact_lens_use 2; injury 2; nausea 2; rash 2; vomiting 2
  otitis_externa:
    emergency_visits: 1 5 20.9 21.8 12.9 10.9 4 0 1 5 19.9 17.9 11.9 7.9 5 1
    emergency_complaints: pain 85; ear_pain 83; ear_discharge 14; fever 7; respiratory_symptom 7; sore_throat 5; headache 5; cough 4; bleeding 3; nasal_congestion 3; nasal_symptom 3; rash 3
  otitis_media_with_effusion:
    emergency_visits: 5 18 7 9 1 0 0 0 6 14 6 4 1 2 0 0
    emergency_complaints: pain 68; ear_pain 62; fever 41; respiratory_symptom 37; cough 22; nasal_congestion 22; nasal_symptom 22; sore_throat 11; vomiting 10; nausea 4
  ovarian_cyst:
    emergency_visits: 0.6 0 5.8 60.5 39.9 5.2 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 96; abdominal_pain 83; cramping_pain 77; muscle_spasms 75; lower_abdominal_pain 36; nausea 25; vomiting 17; back_pain 14; pelvic_pain 12; tumor 10; diarrhea 10; flank_pain 7; low_back_pain 6; chills 5; chest_pain 3; headache 3; respiratory_symptom 3; epigastric_pain 3
  overactive_bladder:
    emergency_visits: 0 0 0 0.8 0 0 0 0.8 0 0 0.8 0 0 1.8 1.8 0
  panic_disorder:
    emergency_visits: 0 0 4 13 11 8.6 3.3 0.3 0 0 2 14 6 5.6 1 1
    emergency_complaints: anxiety 74; pain 23; respiratory_symptom 21; dyspnea 20; chest_pain 15; numbness 11; paresthesia 9; depression 8; psychiatric_illness 8; syncope 7; cramping_pain 6; dizziness 6; vertigo 6; palpitations 5; hypertension 4; nausea 4; tachypnea 4
  paraphimosis:
    emergency_visits: 0 0 0 0 0 0 0 0 0.9 3.6 2.3 0.5 0.5 0.9 0.5 0
  paresthesia_unexplained:
    emergency_visits: 0 1 3 18 25 35 11 1 0 0 0 5 14 14 9 2
    emergency_complaints: numbness 78; pain 33; paresthesia 23; headache 8; dizziness 7; vertigo 7; chest_pain 6; dyspnea 5; respiratory_symptom 5; vision_loss 5; anxiety 4; arm_pain 4; fatigue 4; swelling 4; leg_pain 4; nausea 4; recent_surgery 4; vomiting 4; abdominal_pain 3; injury 3; back_pain 2; cramping_pain 2; facial_pain 2; flank_pain 2; hypertension 2; joint_pain 2; leg_swelling 2
  parkinsons_disease:
    emergency_visits: 0 0 0 0 0 0 2 1 0 0 0 0 0 3 1 1
  paronychia:
    emergency_visits: 0.2 2.2 3.5 12.3 12 12.4 5.2 2.8 0 4.9 7 16.8 17.2 19.6 8.2 2.8
    emergency_complaints: pain 47; swelling 33; joint_pain 21; finger_pain 18; hand_pain 18; injury 17; rash 17; foot_pain 16; arm_swelling 16; toe_pain 16; infection 14; leg_swelling 13; abscess 12; boil 12; many_pus_points 12; nodule 12; pustules 12; skin_nodule 12; leg_pain 5; laceration 4; ingrown_nail 3; nail_changes 3; insect_bite 3; recent_surgery 3; fever 3
  patellar_dislocation:
    emergency_visits: 0 0 5 7.3 1 2 0.2 0 0 0 1.7 5.2 1 1 0.4 0
    emergency_complaints: pain 67; joint_pain 65; knee_pain 65; injury 46; fracture 13; dislocation 13; joint_swelling 13; leg_swelling 13; swelling 13
  patellar_fracture:
    emergency_visits: 0 0.1 0.1 0.2 0.7 5.4 4.4 0.1 0 0.1 1.1 4.4 1.3 2.3 1.3 0.1
    emergency_complaints: pain 53; injury 49; joint_pain 45; knee_pain 32; leg_swelling 25; swelling 25; dislocation 17; fracture 17; foot_pain 14; joint_swelling 14
  pearly_penile_papules:
    emergency_visits: 0 0 0 0 0 0 0 0 0 3 5 1 4.1 3 0 0
  pelvic_fracture:
    emergency_visits: 0 0 0 0.2 0.7 0.2 2.2 3.8 0 0 1 0 0.7 0 0.7 0
  pelvic_inflammatory_disease:
    emergency_visits: 0 0 0 21.9 9 2 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 91; abdominal_pain 70; cramping_pain 67; muscle_spasms 64; nausea 21; vaginal_discharge 21; lower_abdominal_pain 21; back_pain 12; vaginal_bleeding 12; vomiting 12; flank_pain 9
  pelvic_organ_prolapse:
    emergency_visits: 0 0 0 2 1 4 4 1 0 0 0 0 0 0 0 0
  penetrating_neck_injury:
    emergency_visits: 1 0 0 0 0 0 0 0 0 1 0 3 1 4 0 0
  penetrating_trunk_wound:
    emergency_visits: 0 3 3 1 1 1 1 0 0 2 4 8 6 5 0 0
    emergency_complaints: injury 77; laceration 49; human_bite_wound 20; pain 11; penetrating_injury 9
  perianal_abscess:
    emergency_visits: 0 1 0 3 4 2 1 1 2 0 0 4 6 4 1 1
    emergency_complaints: rash 47; abscess 40; boil 40; many_pus_points 40; nodule 40; pustules 40; skin_nodule 40; pain 37; anal_pain 23; blood_in_stool 17; abdominal_pain 10; cramping_pain 10; fever 10; muscle_spasms 10
  pericoronitis:
    emergency_visits: 0 0 0.4 1.2 0.4 1.2 0 0 0 0 0.4 1.2 0 0 0 0
  perineal_injury:
    emergency_visits: 0 0.2 0.3 0.4 0.5 0.8 0.2 0.1 0.1 0.2 1.3 2.2 1.2 0.5 0.1 0.1
  peripheral_arterial_disease:
    emergency_visits: 0 0 0 0 0 0 0 2.8 0 0 0 0 0.9 1.9 0.9 3.7
  peritoneal_adhesions:
    emergency_visits: 0 0 0 0 0 1 2 1 0 0 0 0 1 0 0 1
  peritonsillar_abscess:
    emergency_visits: 0 0 1 7 2 1 0 0 0 0 3 4 2 1 1 0
    emergency_complaints: pain 77; sore_throat 73; dysphagia 32; abscess 18; fever 18; boil 14; many_pus_points 14; nodule 14; pustules 14; rash 14; respiratory_symptom 14; skin_nodule 14
  phimosis:
    emergency_visits: 0 0 0 0 0 0 0 0 1.1 4.4 2.7 0.5 0.5 1.1 0.5 0
  photokeratitis:
    emergency_visits: 0 0 0 0.4 1.6 1.6 0 0 0 0 0.4 1.4 0.4 0.8 0 0
  physiologic_leukorrhea:
    emergency_visits: 0 1 0 33 9 4 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: vaginal_discharge 60; pain 43; abdominal_pain 30; itching 28; vulvar_itching 26; cramping_pain 23; muscle_spasms 21; lower_abdominal_pain 11; vulvar_pain 11; dysuria 9; nausea 9; pelvic_pain 9; vaginal_bleeding 9; allergies 6; headache 6; infection 6; sexually_transmitted_infection 6
  physiological_neonatal_jaundice:
    emergency_visits: 7 0 0 0 0 0 0 0 11 0 0 0 0 0 0 0
  pill_esophagitis:
    emergency_visits: 0 0 0 1 1.6 2.6 0.5 0 0 0 0 0.5 1 2.1 0.5 0
  pilonidal_disease:
    emergency_visits: 0 1 2 13 2 1 0 0 0 0 0 17 8 0 0 0
    emergency_complaints: abscess 41; boil 41; many_pus_points 41; nodule 41; pustules 41; rash 41; skin_nodule 41; pain 36; swelling 11; back_pain 7; infection 7
  pinworm_infection:
    emergency_visits: 0 0 2 1 0 0 0 0 0 0 0 2 0 1 0 0
  pityriasis_rosea:
    emergency_visits: 0 0 3 2 0 0 0 0 0 1 1 0 1 0 0 0
  plantar_fasciitis:
    emergency_visits: 0 0 0 1 5 0 1 0 0 0 0 0 4.8 2 3 0
  pleural_effusion_disease:
    emergency_visits: 0 0 0 0 0 3 1 6 0 0 0 0 0 4 4 2
    emergency_complaints: respiratory_symptom 85; dyspnea 65; cough 30; pain 30; chest_pain 25; fatigue 20
  pleurisy:
    emergency_visits: 18 4 6 18 19 29 24 13 24 17 7 7 15 24 13 2
    emergency_complaints: respiratory_symptom 69; dyspnea 36; pain 34; cough 29; nasal_congestion 28; nasal_symptom 28; chest_pain 17; fever 14; sore_throat 8; foreign_body 6; infection 6; vomiting 5; fatigue 5; wheezing 5; dysphagia 4; chills 4; back_pain 3; headache 3; abdominal_pain 2; covid_19 2; cramping_pain 2; ear_pain 2; hypertension 2; muscle_spasms 2; nausea 2; productive_cough 2; swelling 2; common_cold 2; diarrhea 2; respiratory_infection 2
  pneumomediastinum:
    emergency_visits: 0.2 2.8 1.3 0.9 1.7 1.9 1.1 0 0.4 1.3 1.5 3.2 0.9 1.7 0.6 0.6
    emergency_complaints: respiratory_symptom 86; cough 57; dyspnea 40; pain 34; fever 23; nasal_symptom 20; nasal_congestion 19; wheezing 16; sore_throat 15
  poison_ivy_dermatitis:
    emergency_visits: 0 0 2 2 4 2 0 0 0 0 8 3 3 3 0 0
    emergency_complaints: rash 48; itching 30; itchy_skin 30
  polyneuropathy:
    emergency_visits: 0 0 0 1 5 2 1 1 0 0 0 0 1 5 2 0
  polysubstance_use:
    emergency_visits: 0 0 0 14.9 19.2 5.3 0.7 0 0 0 1 30.2 48 28.5 2 0
    emergency_complaints: drug_use 14; pain 12; aggression 5; anxiety 5; nausea 5; respiratory_symptom 4; psychiatric_illness 4; dyspnea 3; delusions 3; hallucinations 3; vomiting 3; depression 3; fatigue 3; syncope 3; chest_pain 2; injury 2; headache 2
  post_concussion_syndrome:
    emergency_visits: 0 0 1 8 2 1 2 0 0 1 3 7 1 3 1 0
    emergency_complaints: pain 73; headache 63; injury 37; nausea 23; dizziness 20; vertigo 20; neck_pain 13; vomiting 13
  posterior_circulation_stroke:
    emergency_visits: 0 0 0 0 0.1 2.1 2.3 2.1 0 0 0 0 0.9 0.4 1.1 0.1
  postinfectious_cough:
    emergency_visits: 12.2 31.9 16.9 60.9 45 60 21.6 8.4 19.7 45.9 29.1 31.9 25.3 47.8 15 4.7
    emergency_complaints: respiratory_symptom 90; cough 83; pain 30; nasal_symptom 24; nasal_congestion 24; dyspnea 19; fever 18; chest_pain 10; sore_throat 8; headache 5; vomiting 5; covid_19 4; chills 3; productive_cough 3; fatigue 3; wheezing 3; asthma 3; nausea 3; diarrhea 3; infection 3; respiratory_infection 2; back_pain 2; hemoptysis 2
  postoperative_pain:
    emergency_visits: 0 0 0.9 1.9 0.8 3.7 0.4 0 0.4 0 0 0 0.9 1.7 3.2 0
  postrenal_kidney_injury:
    emergency_visits: 0 0 0.2 0.4 1.3 0.8 0.4 0.4 0.2 0 0.2 1.5 1.7 3 0.8 0.2
  postural_tachycardia_syndrome:
    emergency_visits: 0 0 0.6 1.7 0 1.3 0.6 0.8 0 0 0 0 0.3 1 1.3 0.1
  preeclampsia:
    emergency_visits: 0 0 0 3.8 6.7 0 0 0 0 0 0 0 0 0 0 0
  pregnancy_complaints:
    emergency_visits: 0 0 0 162.7 60.6 1 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 73; pregnancy 55; abdominal_pain 49; cramping_pain 48; muscle_spasms 46; vaginal_bleeding 18; bleeding 14; nausea 12; vomiting 10; lower_abdominal_pain 9; headache 7; back_pain 6; dizziness 4; vertigo 4; pelvic_pain 4; vaginal_discharge 4; respiratory_symptom 4; syncope 3; flank_pain 3; diarrhea 3; dyspnea 3; dysuria 3; low_back_pain 3; anxiety 2; fatigue 2; hypertension 2; psychiatric_illness 2; chest_pain 2
  prelabor_rupture_of_membranes:
    emergency_visits: 0 0 0 10 14 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pregnancy 33; pain 12
  premature_atrial_beats:
    emergency_visits: 0 0 0.2 0.2 0 1.5 1.2 0.5 0 0 0 0 0.9 2 2.5 0.3
  premature_ventricular_beats:
    emergency_visits: 0 0 0.5 0.5 2 1.6 0.5 1.6 0 0 0 0 3.6 6.1 2.6 1
    emergency_complaints: palpitations 49; pain 30; chest_pain 28; dizziness 23; vertigo 23; dyspnea 23; respiratory_symptom 23; irregular_heartbeat 18
  prepatellar_bursitis:
    emergency_visits: 0 0 0 0.5 0.5 1 0.8 0.3 0 0 0 0.3 0.5 6.3 1.8 0
  prepubertal_vulvovaginitis:
    emergency_visits: 0.3 0.3 0.3 1.3 1.3 1.3 0.3 0.3 0 0 0 0 0 0 0 0
  prerenal_azotemia:
    emergency_visits: 0.3 0 0 0 0.9 6.5 5.9 4.3 0 0 0 0.3 1.9 9 13.3 4
    emergency_complaints: pain 35; respiratory_symptom 21; dyspnea 19; cramping_pain 17; fatigue 17; abdominal_pain 16; nausea 16; muscle_spasms 15; vomiting 15; diarrhea 13; infection 9; chest_pain 7; dizziness 7; swelling 7; urinary_infection 7; vertigo 7; syncope 7
  preseptal_cellulitis:
    emergency_visits: 0 0 2.2 3.8 1.7 0.4 1.3 0 0.4 0.9 1.7 1.3 2.2 1.3 0 0
  pressure_ulcer:
    emergency_visits: 0 0 0 0 0 0 0 1 0 0 0 1 0 4 2 2
  preterm_labor:
    emergency_visits: 0 0 0 18 8 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pregnancy 58; pain 31; abdominal_pain 23; cramping_pain 23; muscle_spasms 23
  priapism:
    emergency_visits: 0 0 0 0 0 0 0 0 0.2 0.6 0 1.8 2 0.6 1.2 0
  primary_dysmenorrhea:
    emergency_visits: 0 0 2.9 22.6 6.6 1.5 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 76; abdominal_pain 67; cramping_pain 59; muscle_spasms 57; lower_abdominal_pain 28; vaginal_bleeding 24; nausea 22; dysmenorrhea 20; pelvic_pain 20; vomiting 20; back_pain 13
  primary_hypothyroidism:
    emergency_visits: 0 0 0 0 1 2 5 1 0 0 0 0 0 2 0 0
  primary_polydipsia:
    emergency_visits: 5 2 3 2 3 1 0 2 1 2 1 0 0 1 1 5
    emergency_complaints: appetite_loss 55; fatigue 17; nausea 14; pain 14
  primary_tinnitus:
    emergency_visits: 0 1 1 2 1 3 2 1 0 0 1 1 0 3 2 0
  proctitis:
    emergency_visits: 0 0.5 0 8.7 4.6 8.2 6.2 4.6 1 0 1.5 7.2 11.1 6.6 6.1 3
    emergency_complaints: blood_in_stool 69; pain 47; melena 28; anal_pain 25; cramping_pain 17; abdominal_pain 16; muscle_spasms 16; diarrhea 11; vomiting 8; hemorrhoids 8; constipation 7; hypertension 4
  prolonged_labor:
    emergency_visits: 0 0 0 21 9 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 33; pregnancy 20; abdominal_pain 17; cramping_pain 17; muscle_spasms 17; headache 10
  prosthetic_loosening:
    emergency_visits: 0 0 0 0 0 0 1 1.2 0 0 0 0 1 0 2.2 0
  proximal_humerus_fracture:
    emergency_visits: 0 0 0 0 1.3 10.3 24 12.3 0 1.3 1 4.3 2 3 3 6
    emergency_complaints: pain 63; shoulder_pain 44; injury 33; arm_pain 25; joint_pain 15; hip_pain 6; abrasion 4; bruising 4; dislocation 4; elbow_pain 4; fracture 4; knee_pain 4
  pseudomonas_wound_infection:
    emergency_visits: 0 0 1 1 5 1 0 0 0 0 1 0 3 2 1 0
  psoriasis:
    emergency_visits: 0 0 0 0 0 0.7 0 0 0 0 0 0.7 0 3.7 0 0
  ptsd:
    emergency_visits: 0 0 2 3.6 2.6 1.6 0.4 0.2 0 0 0.6 1.8 1.8 1 0.2 0.2
  pulled_elbow:
    emergency_visits: 1 19 1 0 0 0 0 0 1 19 0 0 0 0 0 0
    emergency_complaints: injury 56; arm_pain 51; pain 51; elbow_pain 15; joint_pain 15
  pulmonary_emphysema:
    emergency_visits: 0 0 0 0 0 1.9 1.9 1.9 0 0 0 0 0 1 1 0
  pulpitis:
    emergency_visits: 0 0 0 0.9 1.4 0 0 0 0 0 0 0.9 0.9 1.4 0 0
  pyogenic_granuloma:
    emergency_visits: 0.7 0 2.2 2.2 3 5.2 1.5 0 0.7 0.7 1.5 3 3 5.2 1.5 0
    emergency_complaints: rash 46; pain 24; infection 12; injury 12
  radial_head_fracture:
    emergency_visits: 0 0.2 2.1 3.2 5.4 8.8 3.4 0 0.1 0.8 7 3.6 3.8 1.4 0 0.1
    emergency_complaints: pain 58; arm_pain 50; injury 47; joint_pain 30; elbow_pain 21; wrist_pain 12; dislocation 8; fracture 8
  radiation_proctitis:
    emergency_visits: 0 0.1 0 1.2 0.8 1.1 1.3 1 0.2 0 0.3 1.3 0.7 1 0.9 0.2
  raynaud_disease:
    emergency_visits: 0 0 0 0 0 0.7 1.4 1.4 0 0 0 0 0 2.1 1.4 2.1
  reactive_lymphadenopathy:
    emergency_visits: 0 0 7 10 6 2 2 1 2 2 4 7 5 5 0 0
    emergency_complaints: pain 49; mass 34; tumor 30; sore_throat 17; swelling 17; neck_pain 15; fever 11; headache 8; lymphadenopathy 8; abdominal_pain 6; cramping_pain 6; ear_pain 6; muscle_spasms 6
  rectal_prolapse:
    emergency_visits: 0 0.3 0 3.7 2.3 3.3 4 3 0.7 0 1 4 2 3 2.7 0.7
    emergency_complaints: blood_in_stool 88; melena 39; pain 30; cramping_pain 18; abdominal_pain 17; muscle_spasms 17; diarrhea 14
  rectus_sheath_hematoma:
    emergency_visits: 0 0 1 8 8.1 7.1 8.1 4 0 1 2 3 4.1 12.1 4 7
    emergency_complaints: swelling 71; pain 47; leg_swelling 45; arm_swelling 17; leg_pain 16; injury 16; joint_pain 10; respiratory_symptom 9; back_pain 7; foot_pain 6; finger_pain 6; hand_pain 6; rash 6; dyspnea 6; toe_pain 5; numbness 4; infection 4; cramping_pain 4; muscle_spasms 4; abdominal_pain 4; abscess 4; boil 4; many_pus_points 4; nodule 4; pustules 4; skin_nodule 4
  recurrent_depression:
    emergency_visits: 0 0 0 16 2 11 2 2 0 1 2 5 4 13 0 0
    emergency_complaints: psychiatric_illness 33; depression 31; anxiety 12; self_harm 12; aggression 7; injury 7; laceration 7; pain 7; suicidal_thoughts 7; suicide_attempt 7; delusions 5; hallucinations 5; self_biting 5
  renal_abscess:
    emergency_visits: 0 0 2 15 12 6 3 2 0 0 0 0 0 4 1 0
    emergency_complaints: pain 80; flank_pain 42; abdominal_pain 36; cramping_pain 36; muscle_spasms 36; dysuria 29; fever 24; back_pain 20; infection 16; low_back_pain 16; nausea 16; urinary_infection 16; chills 13; urinary_frequency 11; urinary_urgency 11; headache 9; hematuria 9; chest_pain 7; lower_abdominal_pain 7; respiratory_symptom 7
  renal_colic:
    emergency_visits: 0 0 1 6 8 11 3 0 0 0 0 8 17 21 8 1
    emergency_complaints: pain 98; flank_pain 69; abdominal_pain 36; cramping_pain 36; muscle_spasms 36; infection 23; urinary_infection 23; back_pain 21; nausea 20; vomiting 14; lower_abdominal_pain 11; tenderness 8; hematuria 7; low_back_pain 5; diarrhea 4; recent_surgery 4; urinary_frequency 4; urinary_urgency 4
  renal_infarction:
    emergency_visits: 0 0 0 0 0 0.3 1.7 1.3 0 0 0 0.3 0 2 0.3 0.7
  renal_vein_thrombosis:
    emergency_visits: 0 0 0 0.2 0.4 0.7 0.5 0.5 0 0 0.1 0.2 0.6 1.2 0.7 0.2
  retained_fixation:
    emergency_visits: 0 0 0 2 0 0 0 0 0 3 0 0 1 1 1 0
  retropharyngeal_abscess:
    emergency_visits: 0 2.8 0 0 1.9 0 0.9 0 1.9 0 0.9 0.9 0.9 0.9 0 0
  rhabdomyolysis:
    emergency_visits: 0.2 0.2 0.4 3.1 3.8 4.2 1.9 1.4 0 0 0.6 2.2 3.3 3.2 0.6 1
    emergency_complaints: pain 77; back_pain 42; neck_pain 20; cramping_pain 14; shoulder_pain 13
  rheumatoid_arthritis:
    emergency_visits: 0 0 0 0 3 1 3 1 0 0 0 0 0 0 1 0
  rib_fracture:
    emergency_visits: 0 0 1 4 9.1 9.6 10.3 9 0 0 1 2.7 5.7 25.4 20.1 10.3
    emergency_complaints: pain 80; chest_pain 55; rib_pain 41; injury 30; back_pain 18; respiratory_symptom 15; vehicle_collision 13; flank_pain 11; dyspnea 10; joint_pain 8; shoulder_pain 6; dislocation 6; fracture 6; arm_pain 5; cough 5; abrasion 5; bruising 5; neck_pain 4; abdominal_pain 3; cramping_pain 3; low_back_pain 3; syncope 3
  rosacea:
    emergency_visits: 0 0.7 2 0.7 0 0 0 1 0 1 0 0 0 0 0 0
  rotator_cuff_tear:
    emergency_visits: 0 0 0 0.9 1.5 1.5 0 0 0 0 0 0.3 0.3 0.9 0 1
  rotator_cuff_tendinopathy:
    emergency_visits: 0 0 0 1.3 2.1 2.1 0 0 0 0 0 0.4 0.4 1.3 0 0
  ruptured_ovarian_cyst:
    emergency_visits: 0.3 0 0.9 5.3 4 0.6 0 0 0 0 0 0 0 0 0 0
  sacroiliac_dysfunction:
    emergency_visits: 0 0 0 3.6 5.4 2.7 0.9 0.9 0 0 0 0.9 0.9 0.9 0.9 0
  scabies:
    emergency_visits: 1 4 4 4 1 6 0 0 1 4 8 5 3 3 1 0
    emergency_complaints: rash 73; itching 27; itchy_skin 27; insect_bite 7
  scalp_laceration:
    emergency_visits: 1 16.8 13.9 13.9 5.6 16.6 14.6 16 2 35.4 43.8 32.2 27.6 25.6 15.3 11.6
    emergency_complaints: injury 90; laceration 66; scalp_wound 44; pain 12; vehicle_collision 5; headache 5; abrasion 5; bruising 5; bleeding 2; human_bite_wound 2
  scaphoid_fracture:
    emergency_visits: 0 0.1 1.2 1.4 0.1 1.9 0.9 0.4 0 0.1 2.3 3.6 0.5 2 0.4 0.1
  scapular_fracture:
    emergency_visits: 0 0 1 0 0 0 0 0 0 0 1 1 1 1 0 0
  scarlet_fever:
    emergency_visits: 0 3 6 0 0 0 0 0 0 5 1 0 0 0 0 0
  schizoaffective_disorder:
    emergency_visits: 0 0 0 7 15 19 1 1 0 0 1 13 24 34 2 0
    emergency_complaints: delusions 18; hallucinations 18; psychiatric_illness 14; aggression 13; depression 12; anxiety 8; stopped_medication 4; injury 3
  schizophrenia:
    emergency_visits: 0 0 0 15.7 17.6 16.2 3 0 0 0 0 28.2 44.7 46.1 5.9 0
    emergency_complaints: delusions 28; hallucinations 28; aggression 10; psychiatric_illness 8; depression 7; pain 6; stopped_medication 6; anxiety 5; loss_of_consciousness 2; syncope 2; unresponsive 2; self_harm 2
  schizophreniform_disorder:
    emergency_visits: 0 0 0 0.3 0.4 0.8 0 0 0 0 0 0.8 1.3 1.9 0.1 0
  sciatica:
    emergency_visits: 0 0 1.5 15.1 34.4 50.1 24.7 9.2 0 0.1 2.2 14.5 29 43.3 16.9 2.2
    emergency_complaints: pain 93; back_pain 66; leg_pain 26; low_back_pain 23; joint_pain 13; hip_pain 10; injury 7; numbness 6; flank_pain 5; cramping_pain 4; neck_pain 4; muscle_spasms 4; hypertension 3; arm_pain 3; vehicle_collision 3; abdominal_pain 3; shoulder_pain 3; knee_pain 2; respiratory_symptom 2
  scrotal_pain:
    emergency_visits: 0 0 0 0 1 0 0 0 0 4 9 31 18 21 3 1
    emergency_complaints: pain 78; tenderness 59; swelling 23; inflammation 22; groin_pain 18; abdominal_pain 7; cramping_pain 7; muscle_spasms 7; skin_growth 7; nausea 6; infection 5; rash 5; dysuria 3; injury 3; vomiting 3
  seasonal_influenza:
    emergency_visits: 2 11 16 14 18 12 2 5 2 15 15 18 9 14 4 1
    emergency_complaints: respiratory_symptom 65; cough 57; fever 53; pain 48; nasal_symptom 27; nasal_congestion 26; sore_throat 20; vomiting 12; chills 11; influenza 11; headache 10; dyspnea 9; chest_pain 7; fatigue 7; diarrhea 6; abdominal_pain 5; cramping_pain 5; infection 5; common_cold 4; nausea 4; respiratory_infection 4; muscle_spasms 3; wheezing 3
  seborrheic_dermatitis:
    emergency_visits: 1 0 2 2 0 0 0 0 5 1 1 0 0 0 0 0
  secondary_thrombocytopenia:
    emergency_visits: 0 0.2 0.4 0.6 0.2 0.4 0.9 0.2 0 0 0.2 0.4 0.6 0.6 0.4 0
  sedative_overdose:
    emergency_visits: 0 0 0 8.7 7.6 6.5 1 0 0 1 0 3 1.8 5 3.8 0
    emergency_complaints: overdose 45; drug_use 25; dizziness 10; vertigo 10; self_harm 8
  sedative_withdrawal:
    emergency_visits: 1 0 0 0 3 3 0 0 1 0 0 6 4 3 0 0
    emergency_complaints: anxiety 14; dizziness 14; vertigo 14
  sepsis_syndrome:
    emergency_visits: 1 1 1 3 16 27 35 19 1 1 0 5 5 42.9 45 23
    emergency_complaints: pain 31; respiratory_symptom 30; dyspnea 24; fever 23; fatigue 19; vomiting 13; abdominal_pain 12; cramping_pain 11; muscle_spasms 11; cough 11; infection 9; nausea 8; diarrhea 6; chest_pain 5; pneumonia 5; back_pain 5; chills 5; syncope 5; sepsis 4; hypertension 4; flank_pain 4; loss_of_consciousness 4; unresponsive 4; appetite_loss 3; constipation 3; headache 3; rash 3; urinary_infection 3; diabetes 3; swelling 2; tumor 2; dysuria 2; heart_disease 2
  serotonin_syndrome:
    emergency_visits: 0 0 1 4 3.1 2.1 0 1 0 1 1 2.1 5 0 0 0
    emergency_complaints: overdose 50; drug_use 21; anxiety 15; depression 15; psychiatric_illness 15
  sexual_assault:
    emergency_visits: 0 1 6 5 8 1 0 0 0 0 1.5 1 0 0 0 0
    emergency_complaints: assault 85; injury 85; psychological_trauma 85; sexual_violence 85; pain 17
  shoulder_contusion:
    emergency_visits: 0 6 9 10 9 9 11 6 0 2 8 14 11 11 8 3
    emergency_complaints: pain 53; injury 45; shoulder_pain 30; arm_pain 23; insect_bite 12; vehicle_collision 9; joint_pain 8; swelling 7; abrasion 5; bruising 5; neck_pain 5; arm_swelling 4; chest_pain 4; laceration 4; rash 4; back_pain 3; dislocation 3; elbow_pain 3; fracture 3; headache 3; hypertension 3; itching 3; itchy_skin 3; numbness 3
  shoulder_dislocation:
    emergency_visits: 0 0.8 0.8 9.9 5.5 9.3 7.3 5 0 2 1.5 36.6 11.6 17.6 1 0.8
    emergency_complaints: pain 64; shoulder_pain 59; injury 32; dislocation 26; fracture 26; arm_pain 8; vehicle_collision 5; neck_pain 4; joint_pain 3
  shoulder_injury_unspecified:
    emergency_visits: 0 3 4 5 7 3 0 0 1 3 3 9 12 4 4 1
    emergency_complaints: pain 64; injury 56; shoulder_pain 42; arm_pain 15; vehicle_collision 10; joint_pain 7; neck_pain 5; numbness 5
  shoulder_instability:
    emergency_visits: 0 0 0 0 0 0.6 0 0 0 0 0 3.4 0.6 0.6 1 0
  shoulder_strain:
    emergency_visits: 0 0 2 15.8 22.8 11.8 7.9 4 0 1 4 18.9 15.9 10.8 4 0
    emergency_complaints: pain 84; shoulder_pain 63; injury 28; arm_pain 20; neck_pain 17; vehicle_collision 10; joint_pain 9; back_pain 9; elbow_pain 6; numbness 4; chest_pain 4; respiratory_symptom 3; hypertension 3; wrist_pain 3
  sialadenitis:
    emergency_visits: 0 0 0.6 2.6 1 7.1 1.9 1 0 1.6 1.6 0 1.6 2.2 1.6 0.6
    emergency_complaints: swelling 67; pain 58; facial_pain 30; ear_pain 21; respiratory_symptom 14
  sick_sinus_syndrome:
    emergency_visits: 0 0 0.2 0.2 0 0.5 1.2 0.5 0 0 0 0 0.9 1 1.5 0.3
  sickle_cell_anemia:
    emergency_visits: 0 0.1 0.1 3.3 3.2 2.2 0 0 0 0 1.1 3.2 0.2 0 0 0
  sickle_cell_crisis:
    emergency_visits: 0 2.7 3.7 20.5 22.5 9.2 0 0 0 0.9 8.4 13 12.1 2.8 0 0
    emergency_complaints: pain 81; anemia 76; back_pain 27; leg_pain 24; chest_pain 16; arm_pain 10; joint_pain 10; abdominal_pain 10; cramping_pain 10; muscle_spasms 9; respiratory_symptom 9; hip_pain 7; nausea 6; low_back_pain 5; shoulder_pain 5; headache 5; cough 4; dyspnea 4
  simple_obesity:
    emergency_visits: 0 0 1 2 2.7 1 1 0 0 0 0 0 1.3 1.7 0 0
  simple_renal_cyst:
    emergency_visits: 0 0 0 0 0 0.6 2.8 2.2 0 0 0 0.6 0 3.3 1.6 1.1
  sinus_bradycardia:
    emergency_visits: 0 0 0 0 0.1 3 2.1 7 0 0 0 1 4 7.1 13.1 4
    emergency_complaints: pain 29; dizziness 29; vertigo 29; fatigue 27; chest_pain 20; palpitations 12; cramping_pain 12; muscle_spasms 12; dyspnea 10; respiratory_symptom 10; abdominal_pain 10; hypertension 10; syncope 10; vomiting 10; heart_disease 7; nausea 7
  skin_abrasion:
    emergency_visits: 1.1 2.5 8.7 19.1 12.8 15.3 4.4 6 0.5 6 9.8 22.4 13.9 15.6 6.8 2.7
    emergency_complaints: injury 52; pain 37; vehicle_collision 24; back_pain 11; laceration 9; insect_bite 8; joint_pain 8; abrasion 6; bruising 6; human_bite_wound 6; neck_pain 6; headache 6; shoulder_pain 5; chest_pain 5; arm_pain 4; leg_pain 4; rash 4; self_harm 4; swelling 3; knee_pain 3; low_back_pain 3; suicidal_thoughts 3; suicide_attempt 3; abdominal_pain 3; cramping_pain 2; flank_pain 2; hip_pain 2; muscle_spasms 2; penetrating_injury 2; respiratory_symptom 2
  skin_abscess:
    emergency_visits: 5 7 20 87 76 39 12 0 6 11 11 66 76 77 14 3
    emergency_complaints: rash 56; abscess 52; boil 52; many_pus_points 52; nodule 52; pustules 52; skin_nodule 52; pain 27; swelling 13; infection 9; insect_bite 8; injury 7; tumor 5; mass 5; joint_pain 5; arm_swelling 4; arm_pain 3; fever 3; finger_pain 3; hand_pain 3; leg_pain 3; abdominal_pain 2; cramping_pain 2; muscle_spasms 2
  skull_base_fracture:
    emergency_visits: 0 1 0.1 0.1 0 0 0 0.1 0 1 1.1 1.4 1.2 1.1 1.1 0.1
  skull_vault_fracture:
    emergency_visits: 2 1 0.1 0.1 0 0 0 0.1 1 1 0.1 0.5 1.3 0.1 0.1 0.1
  small_bowel_obstruction:
    emergency_visits: 0 0.9 0.5 0.5 2.6 13 16.2 6 0.9 0 1.3 3.9 4.3 15.8 8.2 9
    emergency_complaints: pain 89; abdominal_pain 85; cramping_pain 85; muscle_spasms 84; vomiting 43; nausea 36; constipation 19; diarrhea 9; abdominal_distension 6; bloating 6; epigastric_pain 5; fatigue 4; recent_surgery 4
  smoke_inhalation:
    emergency_visits: 0 0 0 0 1 4 0 0 0 0 0 3 3 1 2 1
  snakebite:
    emergency_visits: 0 0.1 0 1 0 1 0 0 0 0 1 1 0 4 0 0
  soft_tissue_foreign_body:
    emergency_visits: 0 0.2 2.5 0.9 1.2 1.2 1.1 0.5 0 0.2 1.2 1.7 2.5 2.6 0.1 0.2
  spider_bite_envenomation:
    emergency_visits: 0 1.1 0 2 1 0 0 0 0 0 1 2 0 0 0 0
  spontaneous_pneumothorax:
    emergency_visits: 0 0 0 0.9 0.9 0.9 0.9 2.6 0 0 0 5.2 1.7 4.3 0 0
  stable_angina:
    emergency_visits: 0 0 0 0 0.3 3.2 0.5 1.2 0 0 0 0 0.3 2.9 3.9 0
  sternal_fracture:
    emergency_visits: 0 0 0 0 0.2 1.3 1.2 1.3 0 0 0 0.1 0.1 2.7 0.5 0.2
  stimulant_intoxication:
    emergency_visits: 0 0 0 4.1 11.5 0.8 0 0 0 0 0 15.6 18 8.2 0.8 0
    emergency_complaints: pain 19; delusions 14; hallucinations 14; aggression 8; chest_pain 8; anxiety 7; injury 7; respiratory_symptom 7; drug_use 6; dyspnea 6
  stimulant_poisoning:
    emergency_visits: 0 1 0 1 1.6 0.6 0 0 0 2 0 3.6 4 1 1 0
  stimulant_withdrawal:
    emergency_visits: 0 0 0 0.9 2.4 0.2 0 0 0 0 0 3.2 3.8 1.7 0.2 0
  strangulated_bowel_obstruction:
    emergency_visits: 0 0.1 0 0 0.2 0.8 1.1 0.4 0.1 0 0.1 0.3 0.3 1 0.5 0.6
  strangulation_injury:
    emergency_visits: 0 0 0 3 1 1 0 0 0 0 0 1 1 0 0 0
  strep_pharyngitis:
    emergency_visits: 0 18.9 57.9 52.3 30.9 9.9 2 0 2 19.3 66.9 23.6 19.9 5.6 1 0
    emergency_complaints: pain 81; sore_throat 68; fever 42; respiratory_symptom 26; cough 20; headache 15; nasal_symptom 11; nasal_congestion 10; vomiting 9; abdominal_pain 7; cramping_pain 7; infection 6; muscle_spasms 6; rash 5; ear_pain 5; nausea 4; dysphagia 4; appetite_loss 4; chills 4; dyspnea 3; dizziness 3; vertigo 3; respiratory_infection 2
  stress_fracture:
    emergency_visits: 0 0 0 0.9 0 1.8 0.9 1.8 0 0 0 0 0 1.8 0.9 0.9
  stroke_sequelae:
    emergency_visits: 0 0 0 0 0 2 0 3 0 0 0 1 1 3 1 3
  subarachnoid_hemorrhage:
    emergency_visits: 0 0 0 1 0 2 1 2 0 0 0 0 1 2 0 0
  subconjunctival_hemorrhage:
    emergency_visits: 2 0 1 3.8 3 7.9 3.9 2 0 1 1 1 3 7.9 1 1
    emergency_complaints: pain 35; eye_pain 25; bleeding 10; headache 10; injury 10
  substance_induced_psychosis:
    emergency_visits: 0 0 0 2.9 3.6 0.7 0.3 0 0 0 0 4.6 9.5 3.3 0 0
    emergency_complaints: ''
  subungual_hematoma:
    emergency_visits: 0 0.3 2.9 3.7 3.5 2.6 0.2 0 0.1 2 1.4 4.8 1.9 2.6 1.2 0
    emergency_complaints: injury 70; pain 38; joint_pain 36; finger_pain 36; hand_pain 36; arm_swelling 13; swelling 13
  sudden_cardiac_arrest:
    emergency_visits: 0 1 0 1 3 5 7 6 1 0 1 1 6 13 16 5
    emergency_complaints: cardiac_arrest 83; loss_of_consciousness 24; syncope 24; unresponsive 24; respiratory_symptom 15; dyspnea 14; heart_disease 6; injury 5
  suicidal_crisis:
    emergency_visits: 0 1 25 64 40 25 4 1 0 2 28 78 92 63 6 2
    emergency_complaints: psychiatric_illness 15; depression 13; aggression 11; self_harm 10; pain 8; anxiety 7; suicidal_thoughts 7; suicide_attempt 7; delusions 6; hallucinations 6; injury 5; laceration 4; respiratory_symptom 3; self_biting 3; overdose 2
  sulfonylurea_poisoning:
    emergency_visits: 0 2 2 0 1 2 3 0 0 0 0 2 2 3 1 0
  superficial_thrombophlebitis:
    emergency_visits: 0 0 0 0.3 2.3 2.2 1.5 0 0 0 0 0.3 0.3 1.3 0.5 0
  supracondylar_fracture:
    emergency_visits: 0 5.9 17.7 2.5 2.7 2.7 0.8 2.7 0 4.4 17.7 4.4 3.4 0 0 0
    emergency_complaints: injury 48; pain 46; arm_pain 44; joint_pain 30; elbow_pain 29; dislocation 13; fracture 13; swelling 8
  supraventricular_tachycardia:
    emergency_visits: 0 0 0 1.6 5.4 9.8 6.3 1.8 0.9 0 0 1.8 2.7 5.4 1.8 1.8
    emergency_complaints: palpitations 61; pain 30; chest_pain 27; respiratory_symptom 23; dyspnea 21; heart_disease 21; irregular_heartbeat 16; dizziness 11; vertigo 11
  surgical_site_infection:
    emergency_visits: 0 0 1 4 3.5 9 4.3 0 0.3 0 1 3 3 4.5 5.3 1
    emergency_complaints: pain 56; infection 28; fever 20; abdominal_pain 18; cramping_pain 18; muscle_spasms 18; swelling 10; injury 8; rash 8; recent_surgery 8
  swallowed_foreign_body:
    emergency_visits: 2 8 6 3.5 2 1 0 0 6 9 9.5 2.5 1 2.5 3 0
    emergency_complaints: foreign_body 77; pain 16; abdominal_pain 6; cramping_pain 6; chest_pain 5; dysphagia 5
  systemic_lupus:
    emergency_visits: 0 0 0 2 7 2 0 0 0 0 0 0 0 1 0 0
  teething:
    emergency_visits: 2 1 0 2 0 1 0 0 4 5 0 1 0 0 0 0
  tension_headache:
    emergency_visits: 0 0 3.9 14.9 19.6 12.9 7.5 1 0 0 2.9 13.8 7.6 6.3 2.7 1.9
    emergency_complaints: pain 93; headache 92; dizziness 14; vertigo 14; neck_pain 11; nausea 11; injury 10; vomiting 7; hypertension 6; respiratory_symptom 5; vision_loss 4; diarrhea 4; vehicle_collision 4; back_pain 3; fatigue 3
  term_labor:
    emergency_visits: 0 0 0 25 19 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pregnancy 34; pain 18; abdominal_pain 16; cramping_pain 16; muscle_spasms 14; vaginal_bleeding 9; lower_abdominal_pain 7
  testicular_torsion:
    emergency_visits: 0 0 0 0 0 0 0 0 0 0 1.4 4.3 0 0.7 0 0
  testicular_trauma:
    emergency_visits: 0 1 2 5 1 5 2 0 0 0 3 6 4 3 0 1
    emergency_complaints: injury 61; pain 61; back_pain 36; low_back_pain 18; vehicle_collision 12; abdominal_pain 9; cramping_pain 9; muscle_spasms 9
  theophylline_caffeine_toxicity:
    emergency_visits: 0 1 2 0 0 1 0 0 0 0 1 1 0 0 0 0
  thigh_laceration:
    emergency_visits: 0 0 2 4 4 3 0 0 0 0 3 8 7 6 1 0
    emergency_complaints: injury 87; laceration 50; penetrating_injury 18; human_bite_wound 16; gunshot_wound 13; recent_surgery 13
  thoracic_back_pain:
    emergency_visits: 0 0 0.8 11.7 19.5 27.3 14.6 3.8 0 0.1 2.7 6.8 19 24 7.8 1.7
    emergency_complaints: pain 95; back_pain 75; low_back_pain 13; chest_pain 9; shoulder_pain 9; neck_pain 8; leg_pain 8; injury 7; cramping_pain 7; muscle_spasms 6; flank_pain 5; joint_pain 5; numbness 4; vehicle_collision 4; abdominal_pain 4; headache 4; arm_pain 4; respiratory_symptom 4; dyspnea 3; rib_pain 3; nausea 3; vomiting 3; hypertension 3; hip_pain 2
  thoracic_spine_fracture:
    emergency_visits: 0 0 0 0 1.6 3 3.5 8.7 0 0 0 2.2 3.2 5.8 1.3 4.5
    emergency_complaints: pain 72; back_pain 60; injury 30; low_back_pain 18; vehicle_collision 15; chest_pain 14; dislocation 11; fracture 11; neck_pain 10
  thoracolumbar_fracture:
    emergency_visits: 0 0 1 2.6 3.8 4.6 8.9 12.1 0 0 1 1 5.8 8 4.8 2
    emergency_complaints: pain 73; back_pain 47; injury 30; hip_pain 26; joint_pain 26; low_back_pain 21; vehicle_collision 14; dislocation 9; fracture 9; abrasion 6; bruising 6
  threatened_miscarriage:
    emergency_visits: 0 0 1 136 74 2 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: vaginal_bleeding 83; pregnancy 63; bleeding 52; pain 48; cramping_pain 39; muscle_spasms 38; abdominal_pain 37; lower_abdominal_pain 12; nausea 8; vomiting 6; back_pain 5; pelvic_pain 5; low_back_pain 2; vaginal_discharge 2
  throat_foreign_body:
    emergency_visits: 0 3.3 0.5 1.5 0 2 0.5 1 1.4 1.9 1.5 0 0 1.5 0.5 0.5
  thrombosed_hemorrhoid:
    emergency_visits: 0 0 0 0 1.8 1.8 0.5 0.3 0 0 0 1 3.3 4.8 0.5 0.5
  thyroglossal_cyst:
    emergency_visits: 2 0 0 2 0 0 1 0 1 0 0 0 0 0 0 0
  thyroid_disease_in_pregnancy:
    emergency_visits: 0 0 0 6.2 2.1 0 0 0 0 0 0 0 0 0 0 0
  tibial_plateau_fracture:
    emergency_visits: 0 3.2 0.2 1.2 2.8 6.5 4.5 2.1 0 3.1 4.2 0.5 3.4 5.4 1.3 0.1
    emergency_complaints: pain 70; joint_pain 52; knee_pain 44; injury 42; leg_pain 19; leg_swelling 15; swelling 15; foot_pain 11; vehicle_collision 11; joint_swelling 11; dislocation 10; fracture 10; weakness 8; shoulder_pain 8
  tibial_shaft_fracture:
    emergency_visits: 0 3.4 1.4 0.6 6 4.2 2.2 2.2 0 2.2 3.4 4.2 7 2 1.8 0.2
    emergency_complaints: pain 69; injury 44; leg_pain 34; joint_pain 24; foot_pain 24; ankle_pain 15; fracture 14; dislocation 12; swelling 11; toe_pain 11; knee_pain 10; vehicle_collision 8; leg_swelling 8
  tinea_capitis:
    emergency_visits: 0 1.1 3.4 1.1 1 0.3 0 0 0 3.3 2 0.4 0 0.6 0 0
  tinea_corporis:
    emergency_visits: 1 1.5 2.4 1.5 0 0.9 0 0 0 1.9 3 4.4 2 1.9 0 0
    emergency_complaints: rash 81; itching 43; itchy_skin 43
  tinea_cruris:
    emergency_visits: 0 0.1 0.4 0.1 1 0.3 0 0 0 0.3 0 1.4 1 0.5 0 0
  tinea_pedis:
    emergency_visits: 0 0.2 0.6 0.2 0 1.4 0 0 0 0.4 0 3.6 5 3.8 0 0
  toe_fracture:
    emergency_visits: 0 0.4 5 6.4 7.3 9.9 3.2 0 0 0.4 4.7 6.1 6.3 2.4 0.4 1.4
    emergency_complaints: pain 66; foot_pain 63; toe_pain 57; injury 45; leg_swelling 15; swelling 15; joint_pain 10; ankle_pain 8
  toothache:
    emergency_visits: 0 1 10 78 62 34 1 0 0 2 10 72 69 35 7 0
    emergency_complaints: pain 93; tooth_pain 81; facial_pain 10; swelling 7; injury 7; ear_pain 5; mouth_pain 5; headache 4; abscess 3
  torticollis:
    emergency_visits: 0 1 2 4 6 3 1 0 0 1 4 3 1 2 3 0
    emergency_complaints: pain 90; neck_pain 77; back_pain 10; headache 10; shoulder_pain 10
  transient_ischemic_attack:
    emergency_visits: 0 0 0 0 4.8 15.1 15.8 15.6 0 0 0 0 2 11 12.8 3
    emergency_complaints: pain 29; numbness 25; slurred_speech 19; headache 18; dizziness 17; vertigo 17; fatigue 13; paresthesia 7; vision_loss 6; arm_pain 5; syncope 5; arm_weakness 4; loss_of_consciousness 4; unresponsive 4; weakness 4
  transient_synovitis:
    emergency_visits: 0 2.3 0.8 1.5 1.5 1.5 1.5 0 0 0 3 1.5 0 0 0 0
  traumatic_oral_ulcer:
    emergency_visits: 0 1.3 0 3.1 1.1 1 0 0 0 2.1 1.1 3.1 0 0 0 0
  traumatic_pneumothorax:
    emergency_visits: 0 0 0 1.7 0 0 0 2 0 0 0 3.7 3.7 3.7 0 0
  traumatic_subarachnoid_hemorrhage:
    emergency_visits: 0 0.1 0 2.1 1.1 2.1 1.1 2 0 1.1 0.1 0.1 3.2 2.2 0.1 2
  trichomoniasis:
    emergency_visits: 0 0 0 9 6 1 0 0 0 0 0 1 0 0 0 0
  trochanteric_pain:
    emergency_visits: 0 0 0 0.5 0.5 2 0.8 0.3 0 0 0 0.3 0.5 2.3 0.8 0
  trunk_contusion:
    emergency_visits: 0 1.8 3.7 10.6 10.5 12.2 2.8 3.9 0.9 1.8 7.7 5.8 5.8 7.5 2.9 1.9
    emergency_complaints: pain 73; back_pain 39; injury 26; low_back_pain 14; joint_pain 11; vehicle_collision 10; chest_pain 9; hip_pain 8; abdominal_pain 8; cramping_pain 8; flank_pain 8; muscle_spasms 8; abrasion 5; bruising 5; dyspnea 5; respiratory_symptom 5; headache 5; neck_pain 5; leg_pain 5; insect_bite 5
  tubulointerstitial_nephritis_chronic:
    emergency_visits: 0 0 2 27 19 13 4 2 0 1 1 2 0 3 2 1
    emergency_complaints: pain 87; abdominal_pain 38; cramping_pain 38; flank_pain 38; muscle_spasms 36; fever 27; nausea 23; back_pain 21; dysuria 16; infection 16; urinary_infection 16; vomiting 13; headache 12; lower_abdominal_pain 9; respiratory_symptom 9; chills 8; low_back_pain 6; urinary_frequency 6; urinary_urgency 6; dyspnea 4; hematuria 4; nasal_congestion 4; nasal_symptom 4
  twin_pregnancy:
    emergency_visits: 0 0 0 2 4 0 0 0 0 0 0 0 0 0 0 0
  tympanosclerosis:
    emergency_visits: 0 0 0 4 1 1 0 0 0 1 0 0 1 1 0 0
  type_1_diabetes_mellitus:
    emergency_visits: 0 0 6 13 6 5 0 0 0 0 4 12 8 6 2 1
    emergency_complaints: diabetes 29; nausea 24; pain 24; vomiting 17; abdominal_pain 14; cramping_pain 14; muscle_spasms 13; fatigue 10; respiratory_symptom 8; foot_pain 6; urinary_frequency 6; urinary_urgency 6; dizziness 5; dyspnea 5; excessive_thirst 5; headache 5; hypertension 5; infection 5; seizure 5; toe_pain 5; vertigo 5
  type_2_diabetes_mellitus:
    emergency_visits: 0.9 1 4.8 15.1 27.3 47.5 29.7 11.5 0 0 1.8 7.5 34.7 63.6 23.4 2.9
    emergency_complaints: pain 35; diabetes 22; abdominal_pain 12; cramping_pain 12; vomiting 12; muscle_spasms 11; nausea 11; fatigue 9; hypertension 9; injury 9; foot_pain 7; toe_pain 6; respiratory_symptom 6; dizziness 5; vertigo 5; dyspnea 5; headache 5; excessive_thirst 5; swelling 4; infection 4; back_pain 3; diarrhea 3; leg_swelling 3; rash 3; urinary_frequency 3; urinary_urgency 3; chest_pain 3; routine_request 3; skin_ulcer 3; ulcer 3; numbness 3; vision_loss 2; leg_pain 2; joint_pain 2; fever 2; urinary_infection 2
  ulcerative_colitis:
    emergency_visits: 0 0 1 2 1 4 0 0 0 0 0 4 2 5 1 0
    emergency_complaints: pain 75; abdominal_pain 65; cramping_pain 65; muscle_spasms 60; blood_in_stool 45; diarrhea 35; melena 30; dizziness 20; vertigo 20; vomiting 20
  umbilical_hernia:
    emergency_visits: 0 0 0 2 7 5 1 0 2 0 0 2 5 6 1 0
    emergency_complaints: pain 84; abdominal_pain 71; cramping_pain 71; muscle_spasms 71; hernia 29; nausea 29; epigastric_pain 16; vomiting 16; abdominal_mass 10; lower_abdominal_pain 10; mass 10; tumor 10
  uncontrolled_hyperglycemia:
    emergency_visits: 0 0 0 14 13 27 12 1 0 0 0 12 11 23 11 3
    emergency_complaints: pain 31; nausea 20; abdominal_pain 14; cramping_pain 14; diabetes 14; muscle_spasms 13; vomiting 13; dizziness 9; respiratory_symptom 9; vertigo 9; chest_pain 6; fatigue 6; diarrhea 6; dyspnea 6; headache 5; hypertension 5; back_pain 4; infection 4; cough 3; stopped_medication 3; flank_pain 2; syncope 2
  undifferentiated_arthritis:
    emergency_visits: 0 0 0 0 2 2 1 0 0 0 1 0 0 2 0 0
  unspecified_anemia:
    emergency_visits: 1 1 0 17 19 29 20 16 0 1 0 2 5 12 20 13
    emergency_complaints: pain 32; fatigue 24; dyspnea 20; respiratory_symptom 20; anemia 17; abdominal_pain 12; cramping_pain 12; muscle_spasms 12; dizziness 10; vertigo 10; vomiting 10; chest_pain 8; headache 7; nausea 6; blood_in_stool 6; vaginal_bleeding 5; tumor 4; diarrhea 4; injury 4; hematuria 3; bleeding 3; hypertension 3; infection 3; swelling 3; melena 3; syncope 3
  unspecified_contact_dermatitis:
    emergency_visits: 0 1 9 10 7 10 3 1 1 3 6 6 6 6 2 0
    emergency_complaints: rash 76; itching 21; itchy_skin 18; swelling 14; allergies 8; pain 8; facial_swelling 6
  unspecified_dementia:
    emergency_visits: 0 0 0 0 0 3 12 16 0 0 0 0 0 0 4 8
    emergency_complaints: pain 16; aggression 9
  unspecified_drug_overdose:
    emergency_visits: 0 5 5 15 17.9 12 7 4 2 3 4 11 7 10 2 0
    emergency_complaints: drug_use 31; pain 21; syncope 12; overdose 11; loss_of_consciousness 10; unresponsive 10; vomiting 9; headache 7; dizziness 7; vertigo 7; abdominal_pain 6; cramping_pain 6; muscle_spasms 6; chest_pain 6; allergies 5; anxiety 4; respiratory_symptom 4; nausea 4; hypertension 3
  unspecified_mood_disorder:
    emergency_visits: 0 0 2 11 6 6 0 0 0 0 3 16 8 3 3 0
    emergency_complaints: aggression 19; psychiatric_illness 19; depression 17; anxiety 16; pain 7; delusions 5; hallucinations 5; injury 5; self_harm 5
  unspecified_psychosis:
    emergency_visits: 0 0 1 15 25 16 2 0 0 0 1 23 23 20 2 0
    emergency_complaints: delusions 22; hallucinations 22; aggression 16; anxiety 10; psychiatric_illness 8; pain 7; depression 6; insomnia 5; weight_gain 4; cramping_pain 3; drug_use 3; injury 3; leg_pain 3; muscle_spasms 3; abdominal_pain 2; stopped_medication 2
  unspecified_seizure:
    emergency_visits: 0.6 3.4 10.2 19.4 20.5 14.8 7.4 4 3.4 7.4 9.7 22.2 22.8 18.2 6.8 0.6
    emergency_complaints: seizure 87; pain 13; syncope 13; injury 7; loss_of_consciousness 7; unresponsive 7; headache 6; vomiting 5; respiratory_symptom 3; nausea 3; epilepsy 3; stopped_medication 3
  unspecified_sti:
    emergency_visits: 0 0 0 9 3 0 0 0 0 0 0 15 9 2 2 0
    emergency_complaints: pain 32; dysuria 28; urethral_discharge 25; abdominal_pain 15; cramping_pain 12; muscle_spasms 10; sexually_transmitted_infection 10; rash 8; vaginal_discharge 8
  unstable_angina:
    emergency_visits: 0 0 0 0 1.7 4.4 2.4 1.7 0 0 0 0 0.7 7.7 7.7 1
    emergency_complaints: pain 98; chest_pain 94; dyspnea 28; respiratory_symptom 28; heart_disease 15; arm_pain 14; coronary_disease 12; diabetes 11; nausea 11
  upper_airway_cough_syndrome:
    emergency_visits: 0.8 2.1 1.1 4.1 3 4 1.4 0.6 1.3 3.1 1.9 2.1 1.7 3.2 1 0.3
    emergency_complaints: respiratory_symptom 90; cough 83; pain 30; nasal_symptom 24; nasal_congestion 24; dyspnea 19; fever 18; chest_pain 10
  upper_arm_laceration:
    emergency_visits: 0 0 6 4 6 4 3 3 0 0 4 20 5 7 1 3
    emergency_complaints: injury 85; laceration 52; pain 20; human_bite_wound 17; arm_pain 12; penetrating_injury 11
  upper_limb_vein_thrombosis:
    emergency_visits: 0 0 0 2.6 7.2 12.6 7.9 7.1 0 0 0.9 2.6 10.7 17.6 10.6 3.5
    emergency_complaints: pain 61; swelling 44; leg_pain 43; leg_swelling 33; arm_pain 7; rash 7; joint_pain 6; recent_surgery 6; hypertension 5; abscess 4; boil 4; dyspnea 4; knee_pain 4; many_pus_points 4; nodule 4; numbness 4; pustules 4; respiratory_symptom 4; skin_nodule 4
  urate_nephropathy:
    emergency_visits: 0 0 0 0 2 0.1 0.6 0.4 0 0 0 1.1 2 1.7 2.1 0.2
  uremia:
    emergency_visits: 0 0 0 0.6 2.3 3.5 4.1 1.8 0 0 0 0.6 2.9 8.2 5.8 0
    emergency_complaints: dialysis 39; kidney_failure 39; pain 22; dyspnea 14; respiratory_symptom 14; infection 12; urinary_infection 12
  ureteric_stone:
    emergency_visits: 1 0 0 26.1 8.5 25.3 4.8 2 0 0 1 22.8 27.8 31 7.3 2
    emergency_complaints: pain 98; flank_pain 60; cramping_pain 41; abdominal_pain 41; muscle_spasms 39; infection 21; urinary_infection 21; nausea 20; vomiting 18; back_pain 16; lower_abdominal_pain 15; groin_pain 8; tenderness 7; low_back_pain 6; hematuria 5; dysuria 5; urinary_frequency 4; urinary_urgency 4
  urethritis:
    emergency_visits: 0 0 0 0.6 0 0.6 0 0 0 0 0 10.8 8.2 3.4 0 0
    emergency_complaints: urethral_discharge 39; dysuria 34; pain 23
  urinary_catheter_problem:
    emergency_visits: 0 0 1 1.1 1.5 6.6 3 3.1 0 0 0 2.5 3 9.1 14.5 16.1
    emergency_complaints: pain 18; hematuria 12; abdominal_pain 10; dysuria 7; cramping_pain 7; muscle_spasms 7; diabetes 7; hypertension 7; infection 6; urinary_infection 6
  urinary_infection_in_pregnancy:
    emergency_visits: 0 0 0 59 15 0 0 0 0 0 0 0 0 0 0 0
    emergency_complaints: pain 68; abdominal_pain 47; cramping_pain 45; muscle_spasms 42; pregnancy 39; lower_abdominal_pain 12; vaginal_discharge 11; vomiting 11; dysuria 9; vaginal_bleeding 9; nausea 8; back_pain 7; headache 7; bleeding 5; fever 5; flank_pain 5; infection 5; dizziness 4; itching 4; pelvic_pain 4; urinary_infection 4; vertigo 4; vulvar_itching 4
  urinary_tract_infection:
    emergency_visits: 11.3 35.8 42.5 201.9 141.5 135.8 106.6 89.6 7.5 2.8 6.6 17.9 24.5 30.2 50.9 37.7
    emergency_complaints: pain 53; abdominal_pain 29; cramping_pain 28; muscle_spasms 27; dysuria 21; infection 14; urinary_infection 13; fever 13; nausea 11; vomiting 10; flank_pain 9; urinary_frequency 9; urinary_urgency 9; back_pain 9; lower_abdominal_pain 7; respiratory_symptom 7; fatigue 7; hematuria 7; cough 5; headache 4; dizziness 4; vertigo 4; low_back_pain 4; diarrhea 3; dyspnea 3; chest_pain 2; epigastric_pain 2; chills 2
  uterine_fibroids:
    emergency_visits: 0 0 0 0.9 5.5 7.4 2.8 0 0 0 0 0 0 0 0 0
  uterine_subinvolution:
    emergency_visits: 0 0 0 1.2 4.2 0 0 0 0 0 0 0 0 0 0 0
  vaginal_foreign_body:
    emergency_visits: 0 0 0 7 4 3 0 1 0 1 0 0 0 0 0 0
  varicocele:
    emergency_visits: 0 0 0 0 0 0 0 1 0 0 0 4 2 2 0 0
  vasovagal_syncope:
    emergency_visits: 1 0 29 86 56 77 62 53 0 1 7 47 30 65 71 30
    emergency_complaints: syncope 70; dizziness 32; vertigo 32; pain 22; loss_of_consciousness 14; unresponsive 14; injury 11; fatigue 8; nausea 8; headache 7; chest_pain 7; respiratory_symptom 6; vomiting 5; dyspnea 5; seizure 4; hypertension 4; cramping_pain 3; abdominal_pain 3; muscle_spasms 3; palpitations 2; anxiety 2; laceration 2; neck_pain 2
  venous_leg_ulcer:
    emergency_visits: 0 0 0 0 0.4 1.7 0 0.4 0 0 0 0 1.3 1.3 0.4 0.4
  ventral_hernia:
    emergency_visits: 0 0 0 0 3 7 1 0 0 0 0 0 2 6 4 1
    emergency_complaints: pain 71; abdominal_pain 67; cramping_pain 67; muscle_spasms 62; hernia 33; recent_surgery 17; nausea 12
  ventricular_tachycardia:
    emergency_visits: 0 0 0 0.2 0 1.2 1 0 0 0 0 1 1 2 3 0
  vestibular_migraine:
    emergency_visits: 0 0 1.2 4 2 2.8 0.1 0 0 0 0 0.4 1.3 1.2 0 0
  vestibular_neuritis:
    emergency_visits: 0 0 0 0.2 0.9 1.9 1.7 0.5 0 0 0 0.5 0.7 0.9 0.2 0.5
  viral_conjunctivitis:
    emergency_visits: 0 1 1 4 0 1 0 0 0 6 2 1 0 0 0 1
  viral_exanthem:
    emergency_visits: 5 11 4 2 0 0 0 0 5 11 4 2 0 0 1 0
    emergency_complaints: rash 82; fever 31; pain 20; respiratory_symptom 13; swelling 7; vomiting 7
  viral_gastroenteritis:
    emergency_visits: 7 17 16 8 6.7 6 7 0 2.8 12.8 10.8 12 9 7 2.8 0
    emergency_complaints: vomiting 64; diarrhea 55; pain 42; abdominal_pain 37; cramping_pain 37; muscle_spasms 33; nausea 29; fever 21; respiratory_symptom 6; headache 6; cough 5; back_pain 2; fatigue 2
  viral_illness:
    emergency_visits: 29.8 73.3 70.2 74.6 60.7 33.8 6.9 1 41.6 82.2 64.1 58.8 23.9 24.8 5 3
    emergency_complaints: fever 52; pain 48; respiratory_symptom 48; cough 37; nasal_symptom 20; nasal_congestion 19; vomiting 19; sore_throat 16; headache 15; diarrhea 11; nausea 10; dyspnea 9; cramping_pain 9; abdominal_pain 8; muscle_spasms 8; chills 7; infection 6; fatigue 6; chest_pain 5; ear_pain 5; appetite_loss 5; respiratory_infection 4; common_cold 4; rash 4; influenza 3; dizziness 3; vertigo 3; covid_19 3
  viral_induced_wheeze:
    emergency_visits: 0.3 1.6 1.1 4.4 7.3 7 1.5 0.8 1.1 1.7 1.9 4.4 3.3 6.2 2.3 1.1
    emergency_complaints: respiratory_symptom 85; cough 71; pain 40; nasal_congestion 28; nasal_symptom 28; dyspnea 28; fever 18; chest_pain 15; sore_throat 13; infection 9; common_cold 8; respiratory_infection 8; wheezing 8; vomiting 7
  viral_pharyngitis:
    emergency_visits: 3 22.9 74.6 131.9 49.8 32.9 4 2 1 23.5 57.7 72.9 37.9 25.2 8 2
    emergency_complaints: pain 87; sore_throat 82; fever 28; respiratory_symptom 25; cough 18; headache 11; nasal_congestion 10; nasal_symptom 10; ear_pain 7; dysphagia 6; vomiting 5; infection 4; nausea 3; chills 3; choking 3; throat_tightness 3; abdominal_pain 3; cramping_pain 3; muscle_spasms 2; swelling 2; respiratory_infection 2; appetite_loss 2; dyspnea 2; fatigue 2
  viral_pneumonia:
    emergency_visits: 0 2 0 2 2 9 2 3 1 0 0 0 5 7 6 1
    emergency_complaints: respiratory_symptom 75; dyspnea 55; covid_19 45; cough 40; pain 32; fever 25; fatigue 18; nausea 10; abdominal_pain 8; chest_pain 8; cramping_pain 8; flank_pain 8; muscle_spasms 8
  viral_warts:
    emergency_visits: 0 1 1.9 1.9 1 0 0 0 0 1 0 1.9 1 1 0 0
  volume_depletion:
    emergency_visits: 1 4 8 17 10 27 22 31 4 11 7 13 16 31 22 17
    emergency_complaints: pain 27; fatigue 26; vomiting 24; nausea 19; diarrhea 15; dizziness 15; vertigo 15; cramping_pain 12; abdominal_pain 11; muscle_spasms 11; fever 10; respiratory_symptom 8; syncope 7; headache 6; appetite_loss 5; cough 5; dyspnea 4; chest_pain 3; tumor 3; back_pain 2; anxiety 2; palpitations 2; sweating 2
  vulvovaginal_candidiasis:
    emergency_visits: 0 2.2 1.6 21.9 12.3 5.2 1 0.6 1.7 0.6 0 0.6 1.2 0.6 0 0
    emergency_complaints: itching 39; pain 38; vulvar_itching 36; vaginal_discharge 34; infection 19; abdominal_pain 18; dysuria 17; cramping_pain 10; lower_abdominal_pain 10; vulvar_pain 10; rash 9; muscle_spasms 8; urinary_frequency 8; urinary_urgency 8; swelling 7; urinary_infection 6; pelvic_pain 6
  white_coat_hypertension:
    emergency_visits: 0 0 0 2 4 9 4 4 0 0 0 4 6 8 6 2
    emergency_complaints: hypertension 45; pain 43; headache 24; respiratory_symptom 12; dizziness 10; vertigo 10; chest_pain 8; dyspnea 8; fatigue 8; nausea 8; anxiety 6; injury 6
  wound_dehiscence:
    emergency_visits: 0 0 0 4 3.2 10 3.1 0 0.1 1 0 2 1 5.2 0.1 0
    emergency_complaints: injury 30; pain 24; infection 21; recent_surgery 20; laceration 17; bleeding 10
  wrist_sprain:
    emergency_visits: 0 3.5 14.2 9.7 16.5 13.7 1 2 0 2 15.1 25.4 17.2 11.6 2.1 1
    emergency_complaints: pain 67; joint_pain 64; wrist_pain 53; injury 45; finger_pain 13; hand_pain 13; swelling 11; arm_pain 6; joint_swelling 5; arm_swelling 5; vehicle_collision 4; abrasion 3; bruising 3; sprain 3; wrist_injury 3; shoulder_pain 3; headache 2
  wrist_tendinitis:
    emergency_visits: 0 0 0 3.6 5.3 5.3 1.3 0.7 0 0 0 4.3 3.6 4 0 0
    emergency_complaints: pain 87; joint_pain 51; arm_pain 29; wrist_pain 21; swelling 20; foot_pain 20; toe_pain 16; finger_pain 15; hand_pain 15; elbow_pain 15; arm_swelling 11
