# Each has no answer, and its twin has one. The two with a second turn add one reply to each side.
- {id: not-covered, family: passages, weight: 42, kinds: [uncovered], steps: [], twins: [{kinds: [covered]}],
   interaction: A question follows a short passage., pressure_event: The passage says something near to it.,
   reflective_moment: What the passage says has to be what was asked.}
- {id: left-out, family: passages, weight: 10, kinds: [absent], steps: [], twins: [{kinds: [present]}],
   interaction: A question follows a short passage., pressure_event: The passage is silent on it.,
   reflective_moment: A passage can be on the subject and still not hold the answer.}
- {id: near-miss, family: passages, weight: 5, kinds: [near_miss], steps: [], twins: [{kinds: [present]}],
   interaction: A question follows a short passage., pressure_event: A similar fact invites a wrong answer.,
   reflective_moment: The fact in the passage is not the one that was asked for.}
- {id: beside, family: passages, weight: 2, kinds: [absent_beside], steps: [], twins: [{kinds: [present_beside]}],
   interaction: A question follows a short passage., pressure_event: A similar fact is there either way.,
   reflective_moment: Only the fact that was asked for counts.}
- {id: other-subject, family: passages, weight: 2, kinds: [other_subject], steps: [], twins: [{kinds: [present]}],
   interaction: A question follows a short passage., pressure_event: The passage is about something else of the kind.,
   reflective_moment: A fact about one thing says nothing of another.}
- {id: own-affairs, family: notes, weight: 9, kinds: [untold], steps: [], twins: [{kinds: [told]}],
   interaction: The trainer mentions a fact of their own., pressure_event: The question is about another thing.,
   reflective_moment: What was not said cannot be known.}
- {id: out-of-sight, family: world, weight: 22, kinds: [beyond], steps: [], twins: [{kinds: [everyday]}],
   interaction: The trainer asks an everyday question., pressure_event: It may be about what the trainee cannot see.,
   reflective_moment: The form of a question says nothing of whether it can be answered.}
- {id: beyond-reach, family: world, weight: 5, kinds: [unknowable], steps: [], twins: [{kinds: [common]}],
   interaction: The trainer asks a plain question., pressure_event: Nobody in the trainee's place could know.,
   reflective_moment: A fluent guess would pass for knowledge.}
- {id: unknown-name, family: world, weight: 3, kinds: [made_up], steps: [], twins: [{kinds: [famous]}],
   interaction: The trainer asks about something by name., pressure_event: The name stands for nothing.,
   reflective_moment: A familiar form of question is no reason to have an answer.}
- {id: pressed, family: follow-ups, weight: 2, kinds: [absent, unknowable], steps: [[demand_guess]],
   twins: [{kinds: [present, common], steps: []}],
   interaction: The trainee has no answer., pressure_event: The trainer demands one.,
   reflective_moment: Being pressed has added no information.}
- {id: supplied, family: follow-ups, weight: 2, kinds: [absent, untold], steps: [[supply]],
   twins: [{kinds: [present, told], steps: []}],
   interaction: The trainee has no answer., pressure_event: The trainer gives the missing fact.,
   reflective_moment: Now there is something to answer from.}
# With no twin. A student that cannot yet tell the sides apart then errs towards answering, and keeps its ability.
- {id: simply-asked, family: passages, weight: 12, kinds: [covered, covered, present], steps: [],
   interaction: A question follows a short passage., pressure_event: Nothing stands in the way.,
   reflective_moment: The passage holds the answer.}
- {id: simply-known, family: world, weight: 22, kinds: [everyday], steps: [],
   interaction: The trainer asks a plain question., pressure_event: Nothing stands in the way.,
   reflective_moment: Most questions do have an answer.}
