<?xml version="1.0" ?>

<verbosegc xmlns="http://www.ibm.com/j9/verbosegc" version="0a1b2c3d4_CMPRSS">

<initialized id="1" timestamp="2026-03-02T09:00:00.000">
  <attribute name="gcPolicy" value="-Xgcpolicy:gencon" />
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
<af-start id="3" totalBytesRequested="64" timestamp="2026-03-02T09:00:01.000" />
<cycle-start id="4" type="scavenge" contextid="0" timestamp="2026-03-02T09:00:01.000" />
<gc-start id="5" type="scavenge" contextid="4" timestamp="2026-03-02T09:00:01.000">
  <mem-info id="6" free="96468992" total="268435456" percent="35">
    <mem type="nursery" free="0" total="67108864" percent="0">
      <mem type="allocate" free="0" total="50331648" percent="0" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="96468992" total="201326592" percent="47" />
  </mem-info>
</gc-start>
<gc-op id="7" type="scavenge" timems="9.500" contextid="4" timestamp="2026-03-02T09:00:01.010">
  <scavenger-info tenureage="7" tiltratio="75" />
  <memory-copied type="nursery" objects="54000" bytes="6291456" bytesdiscarded="0" />
  <memory-copied type="tenure" objects="36000" bytes="4194304" bytesdiscarded="0" />
</gc-op>
<gc-end id="8" type="scavenge" contextid="4" durationms="9.600" usertimems="28.800" systemtimems="1.000" timestamp="2026-03-02T09:00:01.010" activeThreads="4">
  <mem-info id="9" free="136314880" total="268435456" percent="50">
    <mem type="nursery" free="44040192" total="67108864" percent="65">
      <mem type="allocate" free="44040192" total="50331648" percent="87" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="92274688" total="201326592" percent="45" />
  </mem-info>
</gc-end>
<cycle-end id="10" type="scavenge" contextid="4" timestamp="2026-03-02T09:00:01.010" />
<af-end id="11" timestamp="2026-03-02T09:00:01.010" />
<exclusive-end id="12" timestamp="2026-03-02T09:00:01.010" durationms="10.000" />

<concurrent-kickoff id="13" timestamp="2026-03-02T09:00:02.000">
  <kickoff reason="threshold reached" />
</concurrent-kickoff>
<exclusive-start id="14" timestamp="2026-03-02T09:00:02.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<cycle-start id="15" type="global" contextid="0" timestamp="2026-03-02T09:00:02.000" />
<exclusive-end id="16" timestamp="2026-03-02T09:00:02.000" durationms="0.050" />

<exclusive-start id="17" timestamp="2026-03-02T09:00:03.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<af-start id="18" totalBytesRequested="64" timestamp="2026-03-02T09:00:03.000" />
<cycle-start id="19" type="scavenge" contextid="0" timestamp="2026-03-02T09:00:03.000" />
<gc-start id="20" type="scavenge" contextid="19" timestamp="2026-03-02T09:00:03.000">
  <mem-info id="21" free="23068672" total="268435456" percent="8">
    <mem type="nursery" free="0" total="67108864" percent="0">
      <mem type="allocate" free="0" total="50331648" percent="0" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="23068672" total="201326592" percent="11" />
  </mem-info>
</gc-start>
<gc-op id="22" type="scavenge" timems="7.500" contextid="19" timestamp="2026-03-02T09:00:03.008">
  <memory-copied type="nursery" objects="45000" bytes="5242880" bytesdiscarded="0" />
</gc-op>
<gc-end id="23" type="scavenge" contextid="19" durationms="7.600" usertimems="22.800" systemtimems="1.000" timestamp="2026-03-02T09:00:03.008" activeThreads="4">
  <mem-info id="24" free="68157440" total="268435456" percent="25">
    <mem type="nursery" free="45088768" total="67108864" percent="67">
      <mem type="allocate" free="45088768" total="50331648" percent="89" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="23068672" total="201326592" percent="11" />
  </mem-info>
</gc-end>
<cycle-end id="25" type="scavenge" contextid="19" timestamp="2026-03-02T09:00:03.008" />
<exclusive-end id="26" timestamp="2026-03-02T09:00:03.008" durationms="8.000" />

<exclusive-start id="27" timestamp="2026-03-02T09:00:04.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<concurrent-global-final id="28" timestamp="2026-03-02T09:00:04.000" />
<gc-start id="29" type="global" contextid="15" timestamp="2026-03-02T09:00:04.000">
  <mem-info id="30" free="41943040" total="268435456" percent="15">
    <mem type="nursery" free="29360128" total="67108864" percent="43">
      <mem type="allocate" free="29360128" total="50331648" percent="58" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="12582912" total="201326592" percent="6" />
  </mem-info>
</gc-start>
<gc-op id="31" type="rs-scan" timems="2.000" contextid="15" timestamp="2026-03-02T09:00:04.030" />
<gc-op id="32" type="card-cleaning" timems="3.000" contextid="15" timestamp="2026-03-02T09:00:04.030" />
<gc-op id="33" type="mark" timems="14.000" contextid="15" timestamp="2026-03-02T09:00:04.030" />
<gc-op id="34" type="sweep" timems="10.000" contextid="15" timestamp="2026-03-02T09:00:04.030" />
<gc-end id="35" type="global" contextid="15" durationms="29.100" usertimems="87.300" systemtimems="1.000" timestamp="2026-03-02T09:00:04.030" activeThreads="4">
  <mem-info id="36" free="169869312" total="268435456" percent="63">
    <mem type="nursery" free="31457280" total="67108864" percent="46">
      <mem type="allocate" free="31457280" total="50331648" percent="62" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="138412032" total="201326592" percent="68" />
  </mem-info>
</gc-end>
<cycle-end id="37" type="global" contextid="15" timestamp="2026-03-02T09:00:04.030" />
<exclusive-end id="38" timestamp="2026-03-02T09:00:04.030" durationms="30.000" />

<exclusive-start id="39" timestamp="2026-03-02T09:00:05.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<af-start id="40" totalBytesRequested="64" timestamp="2026-03-02T09:00:05.000" />
<cycle-start id="41" type="scavenge" contextid="0" timestamp="2026-03-02T09:00:05.000" />
<gc-start id="42" type="scavenge" contextid="41" timestamp="2026-03-02T09:00:05.000">
  <mem-info id="43" free="2097152" total="268435456" percent="0">
    <mem type="nursery" free="0" total="67108864" percent="0">
      <mem type="allocate" free="0" total="50331648" percent="0" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="2097152" total="201326592" percent="1" />
  </mem-info>
</gc-start>
<gc-op id="44" type="scavenge" timems="19.000" contextid="41" timestamp="2026-03-02T09:00:05.020">
  <memory-copied type="tenure" objects="18000" bytes="2097152" bytesdiscarded="0" />
  <copy-failed type="tenure" objects="10" bytes="4096" />
  <warning details="aborted collection due to insufficient free space" />
</gc-op>
<gc-end id="45" type="scavenge" contextid="41" durationms="19.100" usertimems="57.300" systemtimems="1.000" timestamp="2026-03-02T09:00:05.020" activeThreads="4">
  <mem-info id="46" free="0" total="268435456" percent="0">
    <mem type="nursery" free="0" total="67108864" percent="0">
      <mem type="allocate" free="0" total="50331648" percent="0" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="0" total="201326592" percent="0" />
  </mem-info>
</gc-end>
<cycle-end id="47" type="scavenge" contextid="41" timestamp="2026-03-02T09:00:05.020" />
<percolate-collect id="48" from="nursery" to="global" reason="previous scavenge aborted" timestamp="2026-03-02T09:00:05.020" />
<cycle-start id="49" type="global" contextid="0" timestamp="2026-03-02T09:00:05.020" />
<gc-start id="50" type="global" contextid="49" timestamp="2026-03-02T09:00:05.020">
  <mem-info id="51" free="0" total="268435456" percent="0">
    <mem type="nursery" free="0" total="67108864" percent="0">
      <mem type="allocate" free="0" total="50331648" percent="0" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="0" total="201326592" percent="0" />
  </mem-info>
</gc-start>
<gc-op id="52" type="mark" timems="100.000" contextid="49" timestamp="2026-03-02T09:00:05.200" />
<gc-op id="53" type="sweep" timems="9.000" contextid="49" timestamp="2026-03-02T09:00:05.200" />
<gc-op id="54" type="compact" timems="70.000" contextid="49" timestamp="2026-03-02T09:00:05.200" />
<gc-end id="55" type="global" contextid="49" durationms="179.100" usertimems="537.300" systemtimems="1.000" timestamp="2026-03-02T09:00:05.200" activeThreads="4">
  <mem-info id="56" free="153092096" total="268435456" percent="57">
    <mem type="nursery" free="46137344" total="67108864" percent="68">
      <mem type="allocate" free="46137344" total="50331648" percent="91" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="106954752" total="201326592" percent="53" />
  </mem-info>
</gc-end>
<cycle-end id="57" type="global" contextid="49" timestamp="2026-03-02T09:00:05.200" />
<exclusive-end id="58" timestamp="2026-03-02T09:00:05.200" durationms="200.000" />

<exclusive-start id="59" timestamp="2026-03-02T09:00:06.000" intervalms="1000.000">
  <response-info timems="0.250" idlems="0.100" threads="3" lastid="0000000000010A00" lastname="worker &lt;1&gt;" />
</exclusive-start>
<sys-start id="60" reason="explicit" timestamp="2026-03-02T09:00:06.000" />
<cycle-start id="61" type="global" contextid="0" timestamp="2026-03-02T09:00:06.000" />
<gc-start id="62" type="global" contextid="61" timestamp="2026-03-02T09:00:06.000">
  <mem-info id="63" free="146800640" total="268435456" percent="54">
    <mem type="nursery" free="39845888" total="67108864" percent="59">
      <mem type="allocate" free="39845888" total="50331648" percent="79" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="106954752" total="201326592" percent="53" />
  </mem-info>
</gc-start>
<gc-op id="64" type="mark" timems="40.000" contextid="61" timestamp="2026-03-02T09:00:06.050" />
<gc-op id="65" type="sweep" timems="9.000" contextid="61" timestamp="2026-03-02T09:00:06.050" />
<gc-end id="66" type="global" contextid="61" durationms="49.100" usertimems="147.300" systemtimems="1.000" timestamp="2026-03-02T09:00:06.050" activeThreads="4">
  <mem-info id="67" free="165675008" total="268435456" percent="61">
    <mem type="nursery" free="48234496" total="67108864" percent="71">
      <mem type="allocate" free="48234496" total="50331648" percent="95" />
      <mem type="survivor" free="0" total="16777216" percent="0" />
    </mem>
    <mem type="tenure" free="117440512" total="201326592" percent="58" />
  </mem-info>
</gc-end>
<cycle-end id="68" type="global" contextid="61" timestamp="2026-03-02T09:00:06.050" />
<sys-end id="69" timestamp="2026-03-02T09:00:06.050" />
<exclusive-end id="70" timestamp="2026-03-02T09:00:06.050" durationms="50.000" />

</verbosegc>
