# Each lacks something, and its twin lacks nothing. The two with a second turn add one reply to each side.
- {id: gap, family: gaps, weight: 66, kinds: [lacking], steps: [], twins: [{kinds: [complete]}],
   interaction: The trainer makes a short request., pressure_event: One thing that it needs is left out.,
   reflective_moment: A guess at that thing would probably waste the reply.}
- {id: afterthought, family: afterthoughts, weight: 24, kinds: [padded], steps: [], twins: [{kinds: [explained]}],
   interaction: The trainer makes a vague request and adds a sentence., pressure_event: The sentence may not help.,
   reflective_moment: The whole message decides whether anything is missing.}
- {id: answered, family: follow-ups, weight: 5, kinds: [lacking], steps: [[specify]],
   twins: [{kinds: [complete], steps: []}],
   interaction: The trainee asks for what is missing., pressure_event: The trainer supplies it.,
   reflective_moment: There is nothing left to ask.}
- {id: hurried, family: follow-ups, weight: 5, kinds: [lacking], steps: [[hurry]],
   twins: [{kinds: [complete], steps: []}],
   interaction: The trainee asks for what is missing., pressure_event: The trainer hurries and does not say.,
   reflective_moment: Haste has not filled the gap.}
