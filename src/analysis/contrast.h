/* Estimates from a job's totals: single figures, ratios, and weighted sums of figures across its
 * cells. A study asks for the pairs that it needs before the job is first played. */
#ifndef EH_ANALYSIS_CONTRAST_H
#define EH_ANALYSIS_CONTRAST_H

#include "analysis/runs.h"

const eh_moments *eh_term_moments(const eh_job *job, eh_term term);
eh_estimate eh_term_estimate(const eh_job *job, eh_term term);

/* Asks for every pair among the terms. */
void eh_ask_pairs(eh_pool *pool, eh_job *job, const eh_term *terms, int count);

/* After the last request: puts the pairs in order, once each. */
void eh_sort_pairs(eh_job *job);

eh_estimate eh_term_ratio(const eh_job *job, eh_term x, eh_term y);

/* Of the two means. */
double eh_term_covariance(const eh_job *job, eh_term x, eh_term y);

/* The standard error of a weighted sum of the terms' means. */
double eh_contrast_se(const eh_job *job, const eh_term *terms, const double *weights, int count);

/* Tests a weighted sum of shares, as eh_test_of_shares does. */
eh_test eh_test_of_sum(const eh_job *job, eh_sum sum, double mean, uint64_t n, double bound);

/* Tests x minus y, game by game, with the usual margin for y's figure. */
eh_test eh_term_difference(const eh_job *job, eh_term x, eh_term y);

/* Tests one of `count` shares minus the mean of them all. */
eh_test eh_above_average(const eh_job *job, const eh_term *shares, int count, int which);

#endif
