/* The few distribution functions that the intervals and tests need. */
#ifndef EH_STATS_DISTRIBUTION_H
#define EH_STATS_DISTRIBUTION_H

/* Every interval is a 95% one. */
#define EH_CONFIDENCE 0.95
#define EH_ALPHA 0.05
#define EH_Z 1.959963984540054

/* P(|Z| > z) */
double eh_normal_tails(double z);

/* P(|T| > t), with `freedom` > 0 degrees of freedom. */
double eh_t_tails(double t, double freedom);

/* The value whose two tails hold `tails`, from 1e-15 to 1. */
double eh_t_critical(double tails, double freedom);

#endif
