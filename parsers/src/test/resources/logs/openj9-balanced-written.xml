<?xml version="1.0" ?>

<verbosegc xmlns="http://www.ibm.com/j9/verbosegc" version="0a1b2c3d4_CMPRSS">

<initialized id="1" timestamp="2026-03-02T09:00:00.000">
  <attribute name="gcPolicy" value="-Xgcpolicy:balanced" />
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

<exclusive-start id="2" timestamp="2026-03-02T09:00:01.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<allocation-taxation id="3" timestamp="2026-03-02T09:00:01.000" />
<cycle-start id="4" type="partial gc" contextid="0" timestamp="2026-03-02T09:00:01.000" />
<gc-start id="5" type="partial gc" contextid="4" timestamp="2026-03-02T09:00:01.000">
  <mem-info id="6" free="163577856" total="268435456" percent="60">
    <mem type="eden" free="0" total="67108864" percent="0" />
  </mem-info>
</gc-start>
<gc-op id="7" type="copy forward" timems="19.000" contextid="4" timestamp="2026-03-02T09:00:01.020">
  <memory-copied type="eden" objects="45000" bytes="5242880" bytesdiscarded="0" />
  <regions eden="64" other="0" />
</gc-op>
<gc-end id="8" type="partial gc" contextid="4" durationms="19.100" usertimems="57.300" systemtimems="1.000" timestamp="2026-03-02T09:00:01.020" activeThreads="4">
  <mem-info id="9" free="225443840" total="268435456" percent="83">
    <mem type="eden" free="67108864" total="67108864" percent="100" />
  </mem-info>
</gc-end>
<cycle-end id="10" type="partial gc" contextid="4" timestamp="2026-03-02T09:00:01.020" />
<exclusive-end id="11" timestamp="2026-03-02T09:00:01.020" durationms="20.000" />

<exclusive-start id="12" timestamp="2026-03-02T09:00:02.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<allocation-taxation id="13" timestamp="2026-03-02T09:00:02.000" />
<cycle-start id="14" type="global mark phase" contextid="0" timestamp="2026-03-02T09:00:02.000" />
<gc-start id="15" type="global mark phase" contextid="14" timestamp="2026-03-02T09:00:02.000">
  <mem-info id="16" free="195035136" total="268435456" percent="72">
  </mem-info>
</gc-start>
<gc-op id="17" type="mark increment" timems="4.000" contextid="14" timestamp="2026-03-02T09:00:02.005" />
<gc-end id="18" type="global mark phase" contextid="14" durationms="4.100" usertimems="12.300" systemtimems="1.000" timestamp="2026-03-02T09:00:02.005" activeThreads="4">
  <mem-info id="19" free="195035136" total="268435456" percent="72">
  </mem-info>
</gc-end>
<concurrent-start id="20" type="GMP work packet processing" contextid="14" timestamp="2026-03-02T09:00:02.005">
</concurrent-start>
<exclusive-end id="21" timestamp="2026-03-02T09:00:02.005" durationms="5.000" />

<concurrent-end id="22" type="GMP work packet processing" contextid="14" timestamp="2026-03-02T09:00:02.305">
<gc-op id="23" type="mark increment" timems="300.000" contextid="14" timestamp="2026-03-02T09:00:02.305" />
</concurrent-end>

<exclusive-start id="24" timestamp="2026-03-02T09:00:03.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<allocation-taxation id="25" timestamp="2026-03-02T09:00:03.000" />
<gc-start id="26" type="global mark phase" contextid="14" timestamp="2026-03-02T09:00:03.000">
  <mem-info id="27" free="174063616" total="268435456" percent="64">
  </mem-info>
</gc-start>
<gc-op id="28" type="mark increment" timems="5.000" contextid="14" timestamp="2026-03-02T09:00:03.007" />
<gc-op id="29" type="classunload" timems="1.000" contextid="14" timestamp="2026-03-02T09:00:03.007" />
<gc-end id="30" type="global mark phase" contextid="14" durationms="6.100" usertimems="18.300" systemtimems="1.000" timestamp="2026-03-02T09:00:03.007" activeThreads="4">
  <mem-info id="31" free="174063616" total="268435456" percent="64">
  </mem-info>
</gc-end>
<cycle-end id="32" type="global mark phase" contextid="14" timestamp="2026-03-02T09:00:03.007" />
<exclusive-end id="33" timestamp="2026-03-02T09:00:03.007" durationms="7.000" />

<exclusive-start id="34" timestamp="2026-03-02T09:00:04.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<allocation-taxation id="35" timestamp="2026-03-02T09:00:04.000" />
<cycle-start id="36" type="partial gc" contextid="0" timestamp="2026-03-02T09:00:04.000" />
<gc-start id="37" type="partial gc" contextid="36" timestamp="2026-03-02T09:00:04.000">
  <mem-info id="38" free="6291456" total="268435456" percent="2">
    <mem type="eden" free="0" total="67108864" percent="0" />
  </mem-info>
</gc-start>
<gc-op id="39" type="copy forward" timems="19.000" contextid="36" timestamp="2026-03-02T09:00:04.020">
  <memory-copied type="eden" objects="45000" bytes="5242880" bytesdiscarded="0" />
  <regions eden="64" other="12" />
  <warning details="operation aborted due to insufficient free space" />
</gc-op>
<gc-end id="40" type="partial gc" contextid="36" durationms="19.100" usertimems="57.300" systemtimems="1.000" timestamp="2026-03-02T09:00:04.020" activeThreads="4">
  <mem-info id="41" free="58720256" total="268435456" percent="21">
    <mem type="eden" free="67108864" total="67108864" percent="100" />
  </mem-info>
</gc-end>
<cycle-end id="42" type="partial gc" contextid="36" timestamp="2026-03-02T09:00:04.020" />
<exclusive-end id="43" timestamp="2026-03-02T09:00:04.020" durationms="20.000" />

<exclusive-start id="44" timestamp="2026-03-02T09:00:05.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<af-start id="45" timestamp="2026-03-02T09:00:05.000" />
<cycle-start id="46" type="global garbage collect" contextid="0" timestamp="2026-03-02T09:00:05.000" />
<gc-start id="47" type="global garbage collect" contextid="46" timestamp="2026-03-02T09:00:05.000">
  <mem-info id="48" free="1048576" total="268435456" percent="0">
    <mem type="eden" free="0" total="67108864" percent="0" />
  </mem-info>
</gc-start>
<gc-op id="49" type="mark" timems="200.000" contextid="46" timestamp="2026-03-02T09:00:05.300" />
<gc-op id="50" type="sweep" timems="99.000" contextid="46" timestamp="2026-03-02T09:00:05.300" />
<gc-end id="51" type="global garbage collect" contextid="46" durationms="299.100" usertimems="897.300" systemtimems="1.000" timestamp="2026-03-02T09:00:05.300" activeThreads="4">
  <mem-info id="52" free="142606336" total="268435456" percent="53">
    <mem type="eden" free="67108864" total="67108864" percent="100" />
  </mem-info>
</gc-end>
<cycle-end id="53" type="global garbage collect" contextid="46" timestamp="2026-03-02T09:00:05.300" />
<exclusive-end id="54" timestamp="2026-03-02T09:00:05.300" durationms="300.000" />

