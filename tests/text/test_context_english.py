import pytest

from tests.text.marked import check, sentences
from workup.case import Case


@sentences("""
    Denies <fever>-, <chills>-, <cough>- or <chest pain>-.
    She denies having a <fever>- or a <cough>-.
    He does not have a <fever>-, a <cough>- or a <sore throat>-.
    Denies <fever>-, <nausea>-, <rash>-, <chest pain>-, and <cough>- for the past 3 days.
    She has not had any <cough>- or <fever>-.
    Never had any <chest pain>-; has not really been having <chills>-.
    She is not at all <short of breath>-.
    Denies any of the following: <fever>-, <cough>-, <chest pain>-
    Denies: <fever>-; <chills>-; <cough>-
    Review of systems is negative for <fever>-, <chills>-, and positive for <cough>+.
    Neither <fever>- nor <cough>-.
    NO <FEVER>-, <CHILLS>- OR <COUGH>-
    No <fever>-/<chills>-/<cough>-.
    Not <coughing>- or <sneezing>-.
    No <fever>- (checked twice) or <cough>-.
    No <fever>- or <cough>- present.
    No <fever>-, <chills>- or <cough>- present.
    No <rash>-, <swelling>-, or <tenderness>- is present.
    No <fever>- or <chills>-, <cough>+ present.
    No <nausea>-, <vomiting>- and <diarrhea>- present.
    Denies <fever>-, <chills>- and <cough>- at present.
    DENIES <FEVER>- AND <COUGH>- AT PRESENT.
    No <fever>- and <cough>+ persists.
    No <fever>- and <cough>+ is present.
    NO FLATUS, <NAUSEA>- OR <VOMITING>-
    Denies any change in vision or <headache>-.
    <Sneezing>+, unaccompanied by <fever>- or <cough>-.
    She has a <cough>+ and also denied <fever>- and <chills>-.
    <Cough>+ and has not noted any <fever>-
    Has a <cough>+, was not noted to have <fever>-.
    None of the following: <fever>-, <cough>-
    Neg: <fever>-, <chills>-. Pos: <cough>+
    No <f/c>-/<n/v>-
    Oropharynx w/o <erythema>-
    Cannot hear any <wheezing>-
    The film is not consistent with <pneumonia>-
""")
def test_a_denial_covers_its_list(reader, marked):
    check(reader, marked)


@sentences("""
    Denies:¶- <fever>-¶- <cough>-¶Reports:¶- <runny nose>+
    Denies:¶<fever>-¶<cough>-¶¶<Sore throat>+ since Monday
    Denies:¶1. <fever>-.¶2. <cough>-.¶<Headache>+ on waking.
    Negative for¶* <fever>-¶* <cough>-¶Has a <headache>+
    Pertinent negatives: <fever>-, <chest pain>-¶Pertinent positives: <cough>+
    No <fever>-,¶<cough>- or¶<dyspnea>-
    Patient denies <chest¶pain>- and has a <cough>+
    The patient, who was seen here early this morning, denies any recent¶<fever>-.
    No <fever>-¶<Cough>+ for 3 days
    no <fever>-¶<cough>+
    - No <fever>-¶- <Cough>+¶- No <chest pain>-
    Symptoms:¶- <fever>+¶- <cough>+
""")
def test_a_line_break_ends_a_denial_unless_the_list_goes_on(reader, marked):
    check(reader, marked)


@sentences("""
    Without <sneezing>- or <chills>- but <wheezing>+ all day
    Denies <fever>- and reports <cough>+
    No <fever>-; <cough>+.
    No <fever>-, <cough>+ for 3 days
    No <fever>-, mild <cough>+
    No <fever>-, <cough>+ present
    no <fever>-, has <cough>+
    No <fever>-, no <cough>-, <runny nose>+ since yesterday
    No <fever>-, <no appetite>+, <can't breathe>+
    No <fever>-, possible <pneumonia>?
    No complaints other than <cough>+
    <Cough>+ (no <sputum>-) and <fever>+.
    <Cough>+ w/o <fever>-, + <runny nose>+
    Non-smoker with <cough>+
    I don't think I have a <fever>- but I do have a <cough>+
    No antibiotics taken for the <cough>+
    No <fever>- and the <cough>+ is getting worse
    No <fever>- — <coughing>+ all night
    No <fever>-, <cough>+ on and off
    No <fever>-, <cough>+ worse at night
    No <fever>-, <cough>+ 3/7
    No <fever>- at first, then <cough>+
    Denies <fever>- and noticed <wheezing>+
    No <sputum>- with the <cough>+
    No known allergies, <cough>+ and <fever>+
    He can't get upstairs without stopping, he's <wheezing>+
""")
def test_a_denial_stops_where_a_statement_starts(reader, marked):
    check(reader, marked)


@sentences("""
    <Dyspnea>-:none <Sneezing>+: yes
    <Fever>-: no¶<Cough>+: yes¶<Dyspnea>-: denied¶<Chest pain>?: unknown
    <Fever>-: No, <Cough>+: Yes
    <Fever>-: N <Cough>+: Y
    <Fever>-:¶No¶<Cough>+:¶Yes
    <fever>- no <cough>+ yes
    <cough>+ no <fever>- no <chills>-
    <Cough>+: no <sputum>-
    <Fever>- - no; <cough>+ - yes
    <Fever>-/<chills>-: no
    <Fever>-, <chills>-, <cough>-: none
    <Fever>-......no¶<Cough>+......yes
    | <Fever>- | No |¶| <Cough>+ | Yes |
    <Fever>-? No. <Cough>+? Yes.
    😷 <SNEEZING>+ +, <cough>- -
    <Fever>- (-) <cough>+ (+)
    (-) <fever>- (+) <cough>+
    +<cough>+ -<fever>- -<SOB>-
    <fever>- -ve, <cough>+ +ve
    [x] <cough>+ [ ] <fever>-
    <Fever>- [ ] <Cough>+ [x]
    <Fever>+ - <cough>+ - 3 days
    <Fever>- in the last 24 hours: No¶<Cough>+ in the last week: Yes
    <Fever>- (Y/N): N¶<Cough>+ (Y/N): Y
    <Fever>- present? No
    <Cough>+ today: no <fever>-
    Q: Any <fever>-? A: No. Q: <Cough>+? A: Yes
    <Fever>-: patient denies
    <Fever>-: ☐ Yes ☒ No¶<Cough>+: ☒ Yes ☐ No
    {"<fever>-": false, "<cough>+": true}
    ✔️ <cough>+ ✖️ <fever>-
    ❌ <fever>- ✅ <cough>+
    ROS: -<fever>- -<chills>- +<cough>+
    + <cough>+, - <fever>-, - <chills>-
    -<fever>+¶-<chills>+
    (+) <cough>+, <rhinorrhea>+ (-) <fever>-, <chills>-
    Murphy's (-), <cough>+
    Sweaty, <N+V>+
    <Cough>++ <Fever>-- <SOB>-- <Wheeze>++
    <Fever>+ - <chills>+ - <cough>+ since Monday
""")
def test_forms_and_signs(reader, marked):
    check(reader, marked)


@sentences("""
    <Fever>- denied, <cough>+ present.
    <Fever>-, <cough>- and <dyspnea>- are denied.
    Patient with <cough>+ denied <fever>-.
    <Fever>- has resolved but <cough>+ persists.
    <Fever>- last week, resolved. <Cough>+ now.
    <Fever>- is not present.
    <Fever>--free for two days.
    <Pneumonia>- was ruled out.
    c/o <SOB>+ x 2 wk, <apyrexial>-, denies <CP>-.
    <Cough>- settled, <fever>- no longer present
    <Fever>- and <cough>- were denied by the patient
""")
def test_cues_that_follow_or_lie_in_the_finding(reader, marked):
    check(reader, marked)


@sentences("""
    No improvement in her <dyspnea>+ since Friday.
    No relief of <cough>+ with syrup. No change in <dyspnea>+.
    The <cough>+ has not resolved.
    Paracetamol did not help the <fever>+.
    Not feeling well with <cough>+.
    Can't stop <coughing>+.
    Not only <fever>+ but also <cough>+.
    Not without <chest pain>+.
    Not <afebrile>+.
    I have never had <chest pain>+ like this before.
    Covid test negative <cough>+ for a week
    No sign of improvement in the <cough>+
    Has had no relief from his <cough>+
    The <fever>+ never went away
    The <cough>+ resolved but has come back
    Cannot walk without <shortness of breath>+
    Not a day goes by without <coughing>+
    Cannot deny having a <cough>+
    No idea where the <cough>+ came from
    Has not seen a doctor about the <cough>+
""")
def test_false_and_double_denials(reader, marked):
    check(reader, marked)


@sentences("""
    Probable <fever>? last night, not checked.
    She thinks she may have had a <fever>?.
    Maybe a <fever>?, definitely a <cough>+.
    Cannot rule out <pneumonia>?. <Asthma>? cannot be excluded.
    Not sure if he had a <fever>?.
    <cough>+ ?<pneumonia>?
    Do you have a <fever>? or <cough>??
    Any <fever>??
    <Fever>? is possible but was not measured
    The <cough>+ is likely due to a virus
    <Fever>+ unknown duration
    He thinks he has a <fever>?
    Unclear history of <fever>?
""")
def test_doubts_and_questions(reader, marked):
    check(reader, marked)


@sentences("""
    Come back if <dyspnea>i develops. Has a <cough>+.
    Return to ED for any <fever>i, severe <headache>i, or <chest pain>i.
    Should <fever>i occur, take paracetamol.
    Told to watch for <fever>i.
    Tylenol prn <fever>i.
    If no <fever>i, she can go to school.
    Call 911 for <chest pain>i or <shortness of breath>i
    Seeking advice for a <cough>+
    Returning today for worsening <cough>+
    Discussed warning signs such as high <fever>i and <dyspnea>i.
    Instructed to call if any <fever>i
    He was told that <fever>i may occur
""")
def test_advice_is_hypothetical(reader, marked):
    check(reader, marked)


@sentences("""
    Had <dyspnea>h in 2015, none since. Now <coughing>+.
    <Pneumonia>h 3 years ago, now <coughing>+.
    hx of <COPD>h, <HTN>h p/w <SOB>+
    History of <asthma>h presents with <cough>+ for 3 days
    No history of <asthma>-.
    History of presenting illness: <fever>+
    3-day history of <cough>+ and <fever>+. 2 week h/o <dyspnea>+.
    History of <cough>+, <fever>+, and <sneezing>+ for the past 4 days.
    <Cough>+ started 2 years ago.
    PMH: <asthma>h, no <diabetes>-. Now presents with <cough>+, <fever>+.
    History of <fever>+ since Tuesday
    Presents with a history of <cough>+ and <fever>+
    History of <COPD>h and worsening <dyspnea>+
    Has a <cough>+ and had <pneumonia>h in 2019
    <Cough>+ like in 2019
    Had <wheezing>h when he was younger
    Previous episode of <chest pain>h
    PMH: <pneumonia>h¶Today: <cough>+
    Allergies: lisinopril (<cough>h)
""")
def test_the_past_is_told_from_the_present_illness(reader, marked):
    check(reader, marked)


@sentences("""
    His daughter has a <cough>o. He has a <sore throat>+.
    Her husband had a <cough>o last week and now she has a <fever>+.
    <Diabetes>o in her father.
    Family history of <diabetes>o.
    Family history: <diabetes>o, <hypertension>o¶HPI: <cough>+
    Mother reports <fever>+. Mother denies <vomiting>-.
    Brought in by mother with <fever>+.
    My wife says I have a <fever>+.
    Lives with his wife and has a <cough>+.
    Mother has <asthma>o, patient has <wheezing>+
    <Asthma>o (mother), <diabetes>o (father)
    FH: <asthma>o. Patient has a <cough>+.
    His 3-year-old daughter has a <fever>o. He has a <cough>+.
    She and her son both have a <cough>+
    Here with mom, <cough>+ and <fever>+
    Mother brings in her child with <diarrhea>+
    Visited her sister last week, developed <fever>+
""")
def test_a_relative_is_told_from_an_informant(reader, marked):
    check(reader, marked)


@sentences("""
    my son has a <cough>+ and a <fever>+
    Hello, my 3 year old daughter has a <cough>+. Her brother has a <rash>o.
    Dad's 72 and has <chest pain>+
    My son has a <cough>o and now I have a <fever>+
    My wife has a <cough>o.
""")
def test_a_carer_may_write_for_the_patient(reader, marked):
    check(reader, marked)


@pytest.mark.parametrize(
    ("note", "cue"),
    [
        ("She DENIES fever", "DENIES"),
        ("Ｆｅｖｅｒ：ｎｏ", "ｎｏ"),
        ("afebrile", "afebrile"),
        ("PMH: fever", "PMH"),
        ("fever", None),
    ],
)
def test_the_cue_is_quoted_as_written(reader, note, cue):
    [mention] = reader.read(Case(note=note)).mentions
    assert mention.cue == cue


@pytest.mark.parametrize(
    ("note", "grade"),
    [
        ("low-grade fever", "mild"),
        ("the fever is mild", "mild"),
        ("high fever", "severe"),
        ("a high temperature", "severe"),
        ("高烧", "severe"),
        ("fever, severe headache", None),
        ("mild headache and fever", None),
    ],
)
def test_grades(reader, note, grade):
    mentions = reader.read(Case(note=note)).mentions
    assert [mention.grade for mention in mentions if mention.concept == "fever"] == [grade]
