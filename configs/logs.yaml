# Three event logs from 4TU.ResearchData, by Buijs (receipt) and van Dongen (the BPI Challenges). Our
# copies are from tests/ of github.com/mohamedaminekooli/pm4py-core, where the last two keep one case
# for each different trace. Put them under $GIBENCH_DATA/logs/ with these names.
name: logs
title: Learning from real logs
seed: 1

definitions:
  - &protocol {holdOut: 0.2, repeats: 3, nearMisses: 3}

corpora:
  - {<<: *protocol, name: receipt, file: $GIBENCH_DATA/logs/receipt.xes.gz}
  - {<<: *protocol, name: bpic2020-permits, file: $GIBENCH_DATA/logs/bpic2020-permits.xes.gz}
  - {<<: *protocol, name: bpic2012, file: $GIBENCH_DATA/logs/bpic2012.xes.gz, train: 1500}

# The learners that need no negative words.
algorithms:
  - walk
  - occam
  - {name: ktestable, k: [2, 3, 4, 5, 6]}
  - {name: ktails, k: [1, 2, 3], tails: [endings, futures]}
  - {name: alergia, alpha: [0.001, 0.05, 0.5]}

report:
  tables:
    - name: logs
      title: BCR on held-out traces and their near misses
      rows: algorithm
      columns: corpus
      # Three splits are too few to rank the algorithms, so nothing is bold.
      metrics: [&bcr {metric: bcr, bold: false}]
      spread: none
    - name: costs
      title: Means over the three logs
      pool: true
      rows: algorithm
      metrics:
        - *bcr
        - {metric: sensitivity, bold: false}
        - {metric: specificity, bold: false}
        - {metric: states, digits: 0}
        - time
      spread: none
  comparisons: []
  figures: []
