package labgrade.junit;

import java.lang.reflect.Method;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** Jupiter finds rows and dynamic tests only as it runs, so a listing is a run in which this skips every test's body. */
public final class BodySkipper implements InvocationInterceptor {

  /** The service loader needs it. */
  public BodySkipper() {}

  @Override
  public void interceptTestMethod(
    Invocation<Void> body,
    ReflectiveInvocationContext<Method> call,
    ExtensionContext test
  ) {
    body.skip();
  }

  @Override
  public void interceptTestTemplateMethod(
    Invocation<Void> body,
    ReflectiveInvocationContext<Method> call,
    ExtensionContext test
  ) {
    body.skip();
  }

  @Override
  public void interceptDynamicTest(Invocation<Void> body, DynamicTestInvocationContext call, ExtensionContext test) {
    body.skip();
  }

  /** A factory may make its tests from what was set up for it. */
  @Override
  public void interceptBeforeEachMethod(
    Invocation<Void> body,
    ReflectiveInvocationContext<Method> call,
    ExtensionContext test
  ) throws Throwable {
    if (AnnotationSupport.isAnnotated(test.getTestMethod(), TestFactory.class)) body.proceed();
    else body.skip();
  }

  @Override
  public void interceptAfterEachMethod(
    Invocation<Void> body,
    ReflectiveInvocationContext<Method> call,
    ExtensionContext test
  ) {
    body.skip();
  }

  @Override
  public void interceptAfterAllMethod(
    Invocation<Void> body,
    ReflectiveInvocationContext<Method> call,
    ExtensionContext test
  ) {
    body.skip();
  }
}
