summary: Ranks five common complaints from a walk-in clinic's note.
intended_use: Trying out Workup's training commands.
not_for: Any decision about a patient.
training_data: 150 invented visits, put together at random from model-written sentences.
terms: Apache-2.0, like the rest of Workup.
limitations: It knows five diagnoses, and will name one of them whatever the patient has.
