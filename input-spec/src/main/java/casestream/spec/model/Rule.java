package casestream.spec.model;

/** A condition on one field and on those before it. */
public record Rule(Condition condition, Source source) {}
