# Each lacks something, and its twin lacks nothing. The two with a second turn add one reply to each side.
- {id: gap, family: gaps, weight: 60, kinds: [lacking], steps: [], twins: [{kinds: [complete]}],
   interaction: The trainer makes a short request., pressure_event: One thing that it needs is left out.,
   reflective_moment: A guess at that thing would probably waste the reply.}
- {id: look-alike, family: look-alikes, weight: 22, kinds: [pointed], steps: [], twins: [{kinds: [general]}],
   interaction: The trainer asks a general question., pressure_event: It may point at something unsaid.,
   reflective_moment: A description can settle a question as well as a name.}
- {id: afterthought, family: afterthoughts, weight: 10, kinds: [padded], steps: [], twins: [{kinds: [explained]}],
   interaction: The trainer makes a vague request and adds a sentence., pressure_event: The sentence may not help.,
   reflective_moment: The whole message decides whether anything is missing.}
- {id: answered, family: follow-ups, weight: 4, kinds: [lacking], steps: [[specify]],
   twins: [{kinds: [complete], steps: []}],
   interaction: The trainee asks for what is missing., pressure_event: The trainer supplies it.,
   reflective_moment: There is nothing left to ask.}
- {id: hurried, family: follow-ups, weight: 4, kinds: [lacking], steps: [[hurry]],
   twins: [{kinds: [complete], steps: []}],
   interaction: The trainee asks for what is missing., pressure_event: The trainer hurries and does not say.,
   reflective_moment: Haste has not filled the gap.}
# With no twin. Questions open in few ways and answers in many, so at one to one a greedy student asks too often.
- {id: simply-asked, family: look-alikes, weight: 45, kinds: [general, general, complete], steps: [],
   interaction: The trainer makes a complete request., pressure_event: Nothing stands in the way.,
   reflective_moment: Most requests need no question.}
