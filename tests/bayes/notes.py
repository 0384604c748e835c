"""Model-written notes for the tests of the shipped models."""

SAME_FACTS = [
    (
        "Patient presents with shortness of breath, a cough and a high fever of 39.4 °C for three "
        "days. Denies chest pain.",
        "Pt c/o SOB, cough x3d. T 39.4. No CP.",
    ),
    (
        "Patient reports a cough and nasal congestion for two days. No fever, no shortness of "
        "breath and no chest pain.",
        "2/7 cough + nasal congestion. Afebrile, no SOB/CP.",
    ),
    (
        "The patient has chest pain and a productive cough, with a temperature of 39.5 °C.",
        "CP + prod cough, Tmax 103.1F",
    ),
]

HISTORY = (
    "She works as a bookkeeper for a building firm and lives with her husband and two teenage "
    "sons in a terraced house. Twelve years ago she had her gallbladder removed by keyhole "
    "surgery, and she recovered without complications. Her blood pressure has been raised since "
    "her second pregnancy and is well controlled on ramipril 5 mg once a day. She takes "
    "levothyroxine for an underactive thyroid, and the last blood test in spring was normal. She "
    "broke her left wrist falling from a bicycle in 2015, wore a cast for six weeks and has full "
    "movement now. Her right knee aches after long walks, and an X-ray last year showed early "
    "wear, for which she saw a physiotherapist. She has occasional heartburn after large meals "
    "and buys antacids at the pharmacy. As a child she had eczema, which returns on her hands "
    "when she uses cleaning products. Her father had a chronic cough and died of a stroke at "
    "seventy-eight, and her mother has type 2 diabetes and lives in a care home nearby. She "
    "has never smoked and drinks two or three glasses of wine at weekends. She swims once a week, "
    "sings in a choir and walks the dog every morning. Penicillin gave her a rash when she was a "
    "student. Her cervical screening and mammogram are up to date, and both were clear. She wears "
    "reading glasses and saw the optician in March. Her dentist has recommended a crown on a "
    "lower molar. Last summer she travelled to Portugal for ten days and stayed in a hotel. She "
    "sleeps about seven hours a night, although worry about her mother sometimes keeps her awake. "
    "Her weight has been steady at 71 kg, her appetite is good and her bowels are regular. She "
    "asked for a repeat prescription and for a letter for her travel insurance."
)

NOT_CLINICAL = [
    "Preheat the oven to 180 °C. Cream the butter and sugar, beat in two eggs, fold in the flour "
    "and bake for 25 minutes until golden.",
    "Chicken soup: chop an onion, two carrots and some celery, simmer with the stock for an hour "
    "and season with salt and pepper.",
    "Whisk the eggs with milk.",
    "Heat milk to 105°F. Stir in honey and ginger, and leave to stand.",
    "The home side equalised in the 89th minute and went on to win the cup on penalties.",
    "Quarterly revenue rose by 12 percent, and the board approved a dividend.",
    "To install the package, clone the repository and run the build script.",
    "Dear Sam, thanks for the lovely weekend. We caught the train home and the garden was fine.",
    "The tenant shall pay the rent on the first day of each month.",
]

CLINICAL = [
    *(note for pair in SAME_FACTS for note in pair),
    f"{HISTORY} Today she has a cough.",
    "cough",
    "No fever.",
    "Sore throat and headache since yesterday.",
    "Wheezy, crackles at the right base, sats 91%.",
    "URTI sx x2d",
    "Feeling unwell and tired for a week.",
]
