package com.gradescope.jh61b.grader;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lets a suite that was written for Gradescope compile without Gradescope's own classes. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface GradedTest {
  String name() default "";

  String number() default "";

  double max_score() default 1;

  String visibility() default "visible";
}
