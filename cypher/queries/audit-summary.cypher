// How many findings of each kind the audit has.
CALL lsg.audit($site) YIELD severity, check
RETURN severity, check, count(*) AS findings
