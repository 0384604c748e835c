nodes:
  - id: diagnosis
    role: diagnosis
    states: [Influenza, Pneumonia, Viral pharyngitis, Allergic sinusitis, GERD]
  - {id: fever, parents: [diagnosis]}
  - {id: cough, parents: [diagnosis]}
