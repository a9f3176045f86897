<?xml version="1.0" ?>

<verbosegc xmlns="http://www.ibm.com/j9/verbosegc" version="0a1b2c3d4_CMPRSS">

<initialized id="1" timestamp="2026-03-02T09:00:00.000">
  <attribute name="gcPolicy" value="-Xgcpolicy:metronome" />
  <attribute name="maxHeapSize" value="0x10000000" />
  <attribute name="initialHeapSize" value="0x10000000" />
  <attribute name="compressedRefs" value="true" />
  <attribute name="pageSize" value="0x1000" />
  <attribute name="gcthreads" value="4" />
  <system>
    <attribute name="numCPUs" value="16" />
    <attribute name="numCPUs active" value="4" />
  </system>
  <vmargs>
    <vmarg name="-Xmx256m" />
    <vmarg name="-Ddb.password=hunter2" />
    <vmarg name="-Dsun.java.command=shop.Checkout --port 80" />
  </vmargs>
</initialized>

<gc-op id="2" type="heartbeat" contextid="0" timestamp="2026-03-02T09:00:01.000">
  <quanta quantumCount="20" quantumType="mark" minTimeMs="1.000" meanTimeMs="2.500" maxTimeMs="3.100" maxTimestampMs="40.000" />
  <free-mem type="heap" minBytes="52428800" meanBytes="58720256" maxBytes="62914560" />
</gc-op>
<gc-op id="3" type="syncgc" timems="90.000" contextid="0" timestamp="2026-03-02T09:00:02.090">
  <syncgc-info reason="out of memory" totalBytesRequested="64" exclusiveaccessTimeMs="0.100" threadPriority="11" />
  <free-mem-delta type="heap" bytesBefore="1048576" bytesAfter="163577856" />
</gc-op>
