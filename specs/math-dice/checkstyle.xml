<?xml version="1.0"?>
<!DOCTYPE module PUBLIC
    "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">

<!-- Only modules and properties that both Checkstyle 8.36 and 10 know. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="severity" value="warning"/>

  <module name="FileTabCharacter"/>
  <module name="LineLength">
    <property name="max" value="80"/>
  </module>

  <module name="TreeWalker">
    <module name="MissingJavadocType">
      <property name="scope" value="private"/>
    </module>
    <module name="JavadocType">
      <property name="authorFormat" value="\S"/>
      <property name="versionFormat" value="\S"/>
      <property name="allowMissingParamTags" value="true"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="scope" value="private"/>
      <property name="allowMissingPropertyJavadoc" value="true"/>
    </module>

    <module name="Indentation"/>
    <module name="NeedBraces"/>

    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="StaticVariableName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="ConstantName"/>
  </module>
</module>
