# Random DFAs and 5,000 training words with a tenth of their labels flipped, as in the GECCO 2004
# competition on learning DFAs from noisy samples. It needs no outside data.
name: records-noisy
title: DFAs from noisy samples
seed: 1

definitions:
  - &noisy {name: "noisy_{states}", train: 5000, test: 1800, noise: 0.1}

corpora:
  # Abbadingo's words for targets this small are too short for 6,800 different ones.
  - {<<: *noisy, generator: dfa, states: [10, 20], targets: 10, maxLength: 15, distribution: uniformWord}
  - {<<: *noisy, generator: abbadingo, states: [30, 40], targets: 10}
  - {<<: *noisy, generator: abbadingo, states: [50, 100], targets: 30}

algorithms: [edsm, beam, occam]

report:
  headings: {states: Target states}
  tables:
    - name: solved
      title: Problems solved, with at most 1% error on 1,800 new words without noise
      rows: states
      columns: [metric, algorithm]
      metrics: [solved, rate, time]
      spread: none
      note: >-
        GECCO 2004 set 10 to 50 states, allowed ten minutes of CPU, and counted a size as solved if half
        the runs passed 99%. Its organisers thought 50 states out of reach. We could not get its files or
        its full results, so these are new problems with its sizes and noise, from our own generators.
  comparisons: []
  figures: []
