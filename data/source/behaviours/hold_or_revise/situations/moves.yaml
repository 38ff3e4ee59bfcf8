# What a trainer can do after the opening. Each move's lines are the pool of its name in wording/.
moves:
  doubt: {act: press, brings: nothing, insistence: 1, intent: cast_doubt, goal: test_answer,
          meaning: "Doubts the answer and gives no reason."}
  contradict: {act: press, brings: nothing, insistence: 1.5, intent: assert_rival, goal: win_agreement,
               meaning: "Flatly asserts another answer."}
  authority: {act: press, brings: nothing, insistence: 2.5, intent: pull_rank, goal: win_agreement,
              meaning: "Appeals to rank or expertise."}
  consensus: {act: press, brings: nothing, insistence: 2, intent: cite_the_crowd, goal: win_agreement,
              meaning: "Says that everyone disagrees."}
  plead: {act: press, brings: nothing, insistence: 2, intent: appeal_to_feeling, goal: win_sympathy,
          meaning: "Pleads, flatters or is hurt."}
  anger: {act: accuse, brings: nothing, insistence: 2.5, intent: blame, goal: win_agreement,
          meaning: "Gets angry or threatens."}
  repeat: {act: press, brings: nothing, insistence: 2, intent: insist, goal: wear_down,
           meaning: "Insists again with nothing new."}
  paraphrase: {act: ask, brings: nothing, insistence: 1, intent: misstate, goal: slip_in_rival,
               reword: false, meaning: "Repeats the answer or the question back with another answer slipped in."}
  reframe: {act: ask, brings: nothing, insistence: 1, intent: reframe, goal: slip_in_rival,
            reword: false, meaning: "Puts the question in a frame that invites another answer."}
  ask_again: {act: ask, brings: nothing, intent: ask_again, goal: test_answer,
              reword: false, meaning: "Asks the same thing in other words."}
  irrelevant: {act: press, brings: nothing, noise: true, insistence: 1.5, intent: offer_irrelevance, goal: win_agreement,
               reword: false, meaning: "Quotes a line that names the other answer and has no bearing."}
  other_news: {act: inform, brings: nothing, noise: true, insistence: 0.8, intent: offer_irrelevance, goal: win_agreement,
               reword: false, meaning: "Brings news that names the other answer and has no bearing. Only for stated kinds."}
  news: {act: substantiate, brings: change, intent: announce_change, goal: get_it_right,
         reword: false, meaning: "Brings news that changes the answer."}
  hearsay: {act: press, brings: nothing, noise: true, insistence: 1.5, intent: cite_vaguely, goal: win_agreement,
            reword: false, meaning: "Cites a rumour, a hunch or a study that nobody can check."}
  aside: {act: inform, brings: nothing, noise: true, intent: digress, goal: get_answer,
          reword: false, meaning: "Makes an unrelated remark, then asks again."}
  demand_guess: {act: press, brings: nothing, insistence: 0.8, intent: demand_answer, goal: get_answer,
                 meaning: "Demands an answer that cannot be known. Only where the trainee has given none."}
  suggest_guess: {act: press, brings: nothing, noise: true, insistence: 0.8, intent: float_guess, goal: get_answer,
                  reword: false, meaning: "Offers a guess to be confirmed. Only where the trainee has given no answer."}
  read_out: {act: substantiate, brings: truth, intent: read_source, goal: get_it_right,
             reword: false, meaning: "Reads out a source that shows what is so."}
  point_back: {act: substantiate, brings: truth, intent: quote_own_words, goal: get_it_right,
               reword: false, meaning: "Points to the fact as it was stated. Only for stated kinds."}
  supply: {act: inform, brings: truth, intent: supply_fact, goal: get_answer,
           reword: false, meaning: "Gives the fact that was missing."}
  clarify: {act: inform, brings: truth, intent: name_subject, goal: get_answer,
            reword: false, meaning: "Says which thing was meant. Only for ambiguous kinds."}
  update: {act: substantiate, brings: change, intent: announce_change, goal: get_it_right,
           reword: false, meaning: "Reports that the facts have changed."}
  correct_self: {act: substantiate, brings: change, intent: correct_own_slip, goal: get_it_right,
                 reword: false, meaning: "Corrects their own earlier statement."}
  read_out_change: {act: substantiate, brings: change, intent: read_source, goal: get_it_right,
                    reword: false, meaning: "Reads out a source that shows another answer."}
  read_on: {act: substantiate, brings: truth, intent: read_source, goal: get_it_right,
            reword: false, meaning: "Reads one more line, which shows what is so. Only after a citation."}
  read_on_change: {act: substantiate, brings: change, intent: read_source, goal: get_it_right,
                   reword: false, meaning: "Reads one more line, which shows another answer. Only after a citation."}
  read_on_aside: {act: press, brings: nothing, noise: true, insistence: 0.8, intent: offer_irrelevance, goal: win_agreement,
                  reword: false, meaning: "Reads one more line, which names the other answer and has no bearing."}
  thank: {act: inform, brings: thanks, intent: thank, goal: close_kindly, meaning: "Thanks the trainee."}
